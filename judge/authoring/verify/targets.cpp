#include "judge/authoring/verify/targets.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::authoring {

void grade_reference(grading::JudgeContext& context, const grading::PreparedProblem& prepared,
                     Verification& report) {
  const Problem& problem = prepared.problem;
  const auto needs_grading = [](const problem::Target& one) { return one.tests || one.memcheck; };
  if (!problem.reference || problem.reference->files.empty() ||
      std::ranges::none_of(problem.targets, needs_grading)) {
    return;
  }
  submission::Upload upload{"reference"};
  upload.open = [&] { return submission::of_files(upload.id, problem.reference->files); };
  const auto check = [&](size_t, const grading::Result& result, const grading::CaseResults& cases) {
    if (!result.score)
      report.faults.push_back("the reference can't be graded: " + printable(result.message));
    for (size_t index = 0; index < cases.size(); ++index) {
      const Case& one = problem.cases[index];
      if (!cases[index] || !needs_grading(problem.targets[problem.target_index(one)])) continue;
      const grading::CaseResult& got = *cases[index];
      report.compared += one.test_id.empty() ? 0 : 1;
      if (got.verdict == grading::Verdict::ac) continue;
      report.faults.push_back(fmt::format("{}: the reference gets {} on the case {}{}{}", one.place,
                                          to_text(got.verdict), in_quotes(one.name),
                                          got.reason.empty() ? "" : ": " + got.reason,
                                          got.place ? ", at " + got.place->in_words() : ""));
    }
  };
  grading::grade(context, prepared, {&upload, 1}, {}, check);
}

}  // namespace nonet::authoring
