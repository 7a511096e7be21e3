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

// What hints depend on, beside what grades do.
Digest hint_key(const problem::Problem& problem) {
  Hasher key;
  key.add(problem.hints);
  if (problem.hints == problem::Hints::none) return key.finish();
  std::vector<std::optional<problem::ToolSpec>> tools =
      mapped(problem.groups, &problem::Group::generator);
  tools.insert(tools.end(), {problem.reference, problem.validator});
  for (const auto& tool : tools) {
    if (tool) key.add(tool->words, tool->files, tool->command_files);
  }
  const std::function<void(input::Part)> add_part = [&](input::Part part) {
    part.place.clear();
    std::ranges::for_each(std::exchange(part.parts, std::vector<input::Part>(part.parts.size())),
                          add_part);
    key.add(part);
  };
  if (problem.input) add_part(problem.input->root);
  return key.finish();
}

}  // namespace

// White space does not count, since a program may print less of it.
std::string answer_over_limit(const problem::Problem& problem) {
  for (const problem::Case& one : problem.cases) {
    if (one.expected.size() <= problem.limits.output.count || !problem.checkers.empty() ||
        problem.interactor || !one.checks_output || !problem.groups[one.group].selected)
      continue;
    Bytes size;
    one.expected.for_each_piece([&](std::string_view piece) {
      size.count += piece.size() - std::ranges::count_if(piece, is_blank);
    });
    if (size > problem.limits.output) {
      return one.place + ": its answer is over the output limit of " +
             to_text(problem.limits.output) + ", so no program can pass; raise limits.output";
    }
  }
  return "";
}

PreparedProblem::PreparedProblem(JudgeContext& context, const problem::Problem& complete,
                                 GradingOptions chosen)
    : problem(complete),
      fingerprint(complete),
      options(std::move(chosen)),
      reader(complete.cases),
      prompts(complete),
      room(room_for_files(complete)),
      source_check(context, complete),
      hint_key_(hint_key(complete)) {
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
  if (fault.empty()) fault = answer_over_limit(problem);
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
           problem.name, hint_key_)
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
