#include "judge/authoring/verify/verify_package.hpp"

#include <fmt/format.h>

#include "judge/authoring/verify/expectations.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/compare.hpp"
#include "judge/grading/complete.hpp"
#include "judge/grading/tools/tool_scripts.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/problem/model/package.hpp"

namespace nonet::authoring {
namespace {

constexpr int valid_input_status = 42;

struct ValidatorInput {
  const problem::CaseBase& data;
  const problem::ValidatorArguments& arguments;
  bool is_valid = true;
  std::string objection;  // from the first validator that rejects it
};

sandbox::Task validating_task(const problem::ToolSpec& validator, const ValidatorInput& input) {
  sandbox::Task task{input.data.input};
  const fs::path path = validator.words.front();
  for (const auto& [name, words] : input.arguments) {
    if (name.empty() || name == path.stem() || name == path.filename()) task.arguments = words;
  }
  std::ranges::copy(input.data.arguments, std::back_inserter(task.arguments));
  if (validator.files.size() > 1) task.files = validator.files;
  problem::overlay(task.files, input.data.files);
  return task;
}

// Returns false if this host can't build it.
bool run_validator(grading::JudgeContext& context, const ProblemSpec& problem,
                   const problem::ToolSpec& spec, std::vector<ValidatorInput>& inputs,
                   Verification& report) {
  const std::string name = printable_line(spec.words.front());
  if (!grading::is_scripted(spec.files, context.languages)) {
    if (const std::string why = grading::why_unbuildable(context, spec.files); !why.empty()) {
      report.notes.push_back(name + " is not run: " + why);
      return false;
    }
  }
  const auto tasks =
      mapped(inputs, [&](const ValidatorInput& input) { return validating_task(spec, input); });
  const bool has_files = std::ranges::any_of(
      inputs, [](const ValidatorInput& input) { return !input.data.files.empty(); });
  using Start = grading::Tool::Start;
  const std::vector<sandbox::Run> runs =
      grading::Tool(context, spec, problem)
          .run_each(tasks, has_files ? Start::among_files : Start::as_usual);
  for (size_t index = 0; index < runs.size(); ++index) {
    const sandbox::Outcome& outcome = runs[index].outcome;
    const bool accepts =
        outcome.ending == sandbox::Ending::exited && outcome.code == valid_input_status;
    if (accepts || !inputs[index].objection.empty()) continue;
    inputs[index].objection =
        name + " rejects this input" +
        (outcome.succeeded() ? ": it exits with 0, and 42 means valid" : last_line(runs[index]));
  }
  return true;
}

void check_inputs(grading::JudgeContext& context, const ProblemSpec& problem,
                  Verification& report) {
  const problem::Package& package = *problem.package;
  std::vector<ValidatorInput> inputs;
  for (size_t index = 0; index < problem.cases.size(); ++index) {
    inputs.push_back({problem.cases[index], package.validator_arguments[index]});
  }
  for (const problem::ValidatorTest& test : package.validator_tests) {
    if (test.data.name.starts_with("sample/")) continue;
    inputs.push_back({test.data, test.validator_arguments, test.output.has_value()});
  }
  size_t run = 0;
  for (const problem::ToolSpec& spec : package.validators) {
    run += run_validator(context, problem, spec, inputs, report) ? 1 : 0;
  }
  if (run == 0)
    return report.warnings.push_back("no input validator was run, so the inputs were not checked");
  report.validated = problem.cases.size();
  const bool ran_all = run == package.validators.size() && !package.has_unread_validators;
  for (const ValidatorInput& input : inputs) {
    if (input.is_valid == input.objection.empty()) continue;
    if (input.is_valid) {
      report.faults.push_back(input.data.place + ": " + input.objection);
    } else {
      (ran_all ? report.faults : report.warnings)
          .push_back(input.data.place + ": no validator rejects this input");
    }
  }
}

void check_outputs(const grading::PreparedProblem& prepared, Verification& report) {
  const Problem& problem = prepared.problem;
  for (const problem::ValidatorTest& test : problem.package->validator_tests) {
    if (!test.output || problem.interactor) continue;
    const bool is_accepted =
        prepared.validators
            ? prepared.validators->check(std::array{&test.data}, std::array{*test.output})
                  .front()
                  .is_accepted
            : grading::matches(*test.output, test.data.expected, problem.match_for(test.data));
    if (is_accepted == test.is_valid) continue;
    report.faults.push_back(
        fmt::format("{}: the output validator {} the output that is given for this input",
                    test.data.place, is_accepted ? "accepts" : "rejects"));
  }
}

}  // namespace

void verify_package(grading::JudgeContext& context, const ProblemSpec& spec, Verification& report,
                    const grading::ProgressListener& on_progress) {
  report.notes.insert(report.notes.end(), spec.package->notes.begin(), spec.package->notes.end());
  check_inputs(context, spec, report);
  const Problem problem = grading::complete(context, spec);
  report.problem = problem;
  const grading::PreparedProblem prepared(context, problem, grading::options_for_examples(problem));
  prepared.throw_if_broken();
  check_outputs(prepared, report);

  std::vector<const problem::ExampleSolution*> examples;
  for (const problem::ExampleSolution& example : problem.package->examples) {
    const std::string why = grading::why_skipped(context, problem, example);
    if (why.empty()) examples.push_back(&example);
    if (!why.empty()) report.notes.push_back("submissions/" + example.name + " is skipped: " + why);
  }
  const auto graded = grading::grade_examples(context, prepared, examples, on_progress);
  for (size_t index = 0; index < examples.size(); ++index) {
    const problem::ExampleSolution& example = *examples[index];
    const auto verdict = declared_verdict(example);
    report.add({.upload = {example.name},
                .verdict = verdict.value_or(grading::Verdict::wa),
                .result = graded[index].result,
                .mismatch = unmet_expectation(problem, example, graded[index]),
                .has_one_verdict = verdict.has_value()});
  }
}

}  // namespace nonet::authoring
