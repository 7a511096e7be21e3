#include "judge/grading/tools/reference.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/prompts.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/problem/yaml/cases.hpp"

namespace nonet::grading {
namespace {

problem::Case answered_by(const sandbox::Run& run, const problem::CaseSpec& spec,
                          const Tool& reference) {
  const std::string subject = "the case " + in_quotes(spec.name) + " (" + spec.place + ")";
  if (run.outcome.ending != sandbox::Ending::exited || run.outcome.code != spec.exit_status) {
    reference.fail(run, subject);
  }
  problem::Case one{spec, run.output};
  for (const problem::ExpectedFile& file : spec.expected_files) {
    const Blob* written = run.file(file.name);
    if (written == nullptr) {
      throw JudgeError(reference.spec().place + ": the reference did not write " +
                       in_quotes(file.name) + " on " + subject + "; fix it and try again");
    }
    one.expected_files.push_back({file.name, *written});
  }
  return one;
}

}  // namespace

Reference::Reference(JudgeContext& context, const problem::ProblemBase& problem)
    : context_(context), problem_(problem) {}

Tool& Reference::tool_for(size_t target) {
  return tools_
      .try_emplace(target, context_, problem_.reference.value(), problem_, Tool::Kind::solution,
                   target)
      .first->second;
}

std::vector<problem::Case> Reference::answer(std::span<const problem::CaseSpec> cases) {
  std::vector<problem::Case> answered;
  if (!problem_.reference || problem_.interactor) {
    for (problem::CaseSpec one : cases) {
      problem::require_answer(one, problem_);
      answered.push_back(one.with_answers());
    }
    return answered;
  }
  while (answered.size() < cases.size()) {
    const auto rest = cases.subspan(answered.size());
    const auto end = std::ranges::find_if(rest, [&](const problem::CaseSpec& one) {
      return problem_.target_index(one) != problem_.target_index(rest.front());
    });
    answer_for_one_target({rest.begin(), end}, answered);
  }
  return answered;
}

void Reference::answer_for_one_target(std::span<const problem::CaseSpec> cases,
                                      std::vector<problem::Case>& answered) {
  const size_t target = problem_.target_index(cases.front());
  if (problem_.targets[target].tests) {
    for (const problem::CaseSpec& one : cases) answered.push_back(one.with_answers());
    return;
  }
  Tool& tool = tool_for(target);
  std::vector<sandbox::Task> tasks;
  bool uses_files = false;
  for (const problem::CaseSpec& one : cases) {
    const sandbox::Task& task = tasks.emplace_back(task_for(problem_, one, ""));
    uses_files = uses_files || !task.files.empty() || !task.wanted.empty();
  }
  std::vector<sandbox::Run> runs =
      tool.run_each(tasks, uses_files ? Tool::Start::among_files : Tool::Start::as_usual);
  take_output_files(problem_, runs);
  for (size_t at = 0; at < runs.size(); ++at) {
    if (problem_.ignores_prompts) runs[at].output = reference_answer(runs[at]);
    answered.push_back(answered_by(runs[at], cases[at], tool));
  }
}

}  // namespace nonet::grading
