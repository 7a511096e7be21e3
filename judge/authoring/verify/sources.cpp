#include "judge/authoring/verify/sources.hpp"

#include <fmt/format.h>

#include "judge/grading/tools/source_check.hpp"

namespace nonet::authoring {

std::vector<const language::Language*> check_sources(grading::JudgeContext& context,
                                                     const ProblemSpec& spec,
                                                     Verification& report) {
  std::vector<const language::Language*> partly_checked;
  grading::SourceCheck check(context, spec);
  for (const language::Language* language : check.languages()) {
    auto missing = missing_program(language->compile, *language);
    if (!missing) missing = missing_program(language->run, *language);
    if (missing) {
      report.notes.push_back("some of the problem's sources were not checked: " + missing->cause);
      continue;
    }
    for (const std::string& error : check.errors_in(*language)) {
      if (!contains(report.faults, error)) report.faults.push_back(error);
    }
    if (!check.has_reference_in(*language)) partly_checked.push_back(language);
  }
  return partly_checked;
}

void warn_of_unchecked_sources(const std::vector<const language::Language*>& languages,
                               Verification& report) {
  for (const language::Language* language : languages) {
    const auto is_accepted = [&](const KnownProgram& program) {
      return program.result.language == language->id && passes(program.result.verdict);
    };
    if (std::ranges::any_of(report.programs, is_accepted)) continue;
    report.warnings.push_back(fmt::format(
        "the {0} sources were checked only in part, since no solution was built with them; add a "
        "\"reference\" or an accepted program in {0}",
        language->name));
  }
}

}  // namespace nonet::authoring
