#include "judge/grading/tools/reference.hpp"

#include "judge/base/text/unicode.hpp"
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
    : problem_(problem) {
  if (problem.reference && !problem.interactor)
    tool_.emplace(context, *problem.reference, problem, Tool::Kind::solution);
}

std::vector<problem::Case> Reference::answer(std::span<const problem::CaseSpec> cases) {
  std::vector<problem::Case> answered;
  if (!tool_) {
    for (problem::CaseSpec one : cases) {
      problem::require_answer(one, problem_);
      answered.push_back(one.with_answers());
    }
    return answered;
  }
  std::vector<sandbox::Task> tasks;
  bool uses_files = false;
  for (const problem::CaseSpec& one : cases) {
    const sandbox::Task& task = tasks.emplace_back(task_for(problem_, one, ""));
    uses_files = uses_files || !task.files.empty() || !task.wanted.empty();
  }
  for (const sandbox::Run& run :
       tool_->run_each(tasks, uses_files ? Tool::Start::among_files : Tool::Start::as_usual)) {
    answered.push_back(answered_by(run, cases[answered.size()], *tool_));
  }
  return answered;
}

}  // namespace nonet::grading
