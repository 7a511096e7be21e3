#include "judge/grading/execution/prepared_problem.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/problem/model/package.hpp"

namespace nonet::grading {
namespace {

void require_known_languages(const problem::Problem& problem,
                             const language::Languages& languages) {
  const Words known = mapped(languages, &language::Language::id);
  for (const std::string& id : problem.named_languages) {
    if (contains(known, id)) continue;
    throw InputError(to_text(problem.file) + ": there is no language " + in_quotes(id) + "; " +
                     suggest(id, known));
  }
}

}  // namespace

PreparedProblem::PreparedProblem(JudgeContext& context, const problem::Problem& complete,
                                 GradingOptions chosen)
    : problem(complete),
      fingerprint(complete),
      options(std::move(chosen)),
      reader(complete.cases),
      prompts(complete),
      room(room_for_files(complete)),
      source_check(context, complete) {
  options.starts_cold = options.starts_cold || context.starts_cold;
  context.require_hidden(problem.file);
  if (!problem.archive.empty()) context.require_hidden(problem.archive);
  require_known_languages(problem, context.languages);
  if (problem.explainer && options.diagnose) {
    try {
      explainer = std::make_unique<Tool>(context, *problem.explainer, problem);
    } catch (const std::runtime_error& error) {
      spdlog::warn("grading without explanations: {}", error.what());
    }
  }
  if (!problem.tests_fault.empty()) {
    // The lines after the first may quote the reference, or a hidden test.
    fault = cut(problem.tests_fault, "\n").first;
    if (fault != problem.tests_fault) spdlog::error("{}", problem.tests_fault);
  }
  for (const auto& [id, flags] : problem.flags) {
    const language::Language& language =
        *std::ranges::find(context.languages, id, &language::Language::id);
    if (contains(language.compile, "{flags}")) continue;
    throw InputError(to_text(problem.file) + ": " + language.name +
                     " takes no compiler flags; remove them");
  }
  try {
    if (problem.interactor || !problem.checkers.empty())
      validators = std::make_unique<OutputValidators>(context, problem);
  } catch (const JudgeError& error) {
    spdlog::error("{}", error.what());
    fault = "the problem's checker or interactor does not build; the problem must be fixed";
  }
}

Digest PreparedProblem::run_key() const {
  return Hasher()
      .add(fingerprint.run_rules, room, options.starts_cold,
           validators ? validators->identity() : Digest())
      .finish();
}

Digest PreparedProblem::result_key() const {
  return Hasher()
      .add(fingerprint.whole, run_key(), explainer ? explainer->identity() : Digest(), options,
           problem.name)
      .finish();
}

void PreparedProblem::throw_if_broken() const {
  if (!fault.empty()) throw JudgeError(fault);
}

sandbox::Limits PreparedProblem::limits_for(const language::Language& language) const {
  sandbox::Limits limits = problem.limits_for(language.id);
  limits.scratch = limits.scratch + room;
  return limits;
}

}  // namespace nonet::grading
