#include "judge/authoring/verify/verify_package.hpp"

#include <fmt/format.h>

#include "judge/authoring/verify/expectations.hpp"
#include "judge/authoring/verify/weaknesses.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/compare.hpp"
#include "judge/grading/complete.hpp"
#include "judge/problem/model/package.hpp"

namespace nonet::authoring {
namespace {

void check_inputs(grading::JudgeContext& context, const ProblemSpec& problem,
                  Verification& report) {
  const problem::Package& package = *problem.package;
  std::vector<grading::InputValidators::Input> inputs;
  std::vector<bool> is_valid(problem.cases.size(), true);
  for (size_t index = 0; index < problem.cases.size(); ++index) {
    inputs.push_back({&problem.cases[index], &package.validator_arguments[index]});
  }
  for (const problem::ValidatorTest& test : package.validator_tests) {
    if (test.data.name.starts_with("sample/")) continue;
    inputs.push_back({&test.data, &test.validator_arguments});
    is_valid.push_back(test.output.has_value());
  }
  grading::InputValidators validators(context, problem);
  add_new(report.notes, validators.skipped());
  if (validators.empty())
    return report.warnings.push_back("no input validator was run, so the inputs were not checked");
  report.validated = problem.cases.size();
  const bool ran_all = validators.skipped().empty() && !package.has_unread_validators;
  const Words objections = validators.objections(inputs);
  for (size_t at = 0; at < inputs.size(); ++at) {
    if (is_valid[at] == objections[at].empty()) continue;
    const std::string& place = inputs[at].data->place;
    if (is_valid[at]) {
      report.faults.push_back(place + ": " + objections[at]);
    } else {
      (ran_all ? report.faults : report.warnings)
          .push_back(place + ": no validator rejects this input");
    }
  }
}

void check_outputs(const grading::PreparedProblem& prepared, Verification& report) {
  const Problem& problem = prepared.problem;
  for (const problem::ValidatorTest& test : problem.package->validator_tests) {
    if (!test.output || !problem.has_plain_runs()) continue;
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

void verify_package(grading::JudgeContext& context, const ProblemSpec& written,
                    Verification& report, const grading::ProgressListener& on_progress) {
  const ProblemSpec spec = grading::with_generated_inputs(context, written);
  report.notes.insert(report.notes.end(), spec.package->notes.begin(), spec.package->notes.end());
  check_inputs(context, spec, report);
  const Problem problem = grading::complete(context, spec);
  report.problem = problem;
  if (const std::string fault = grading::answer_over_limit(problem); !fault.empty())
    return report.faults.push_back(fault);
  const grading::PreparedProblem prepared(context, problem, grading::options_for_examples(problem));
  prepared.throw_if_broken();
  check_outputs(prepared, report);

  std::vector<const problem::ExampleSolution*> examples;
  for (const problem::ExampleSolution& example : problem.package->examples) {
    const std::string why = grading::why_skipped(context, problem, example);
    if (why.empty()) examples.push_back(&example);
    if (!why.empty())
      report.notes.push_back(problem.package->examples_folder + "/" + example.name +
                             " is skipped: " + why);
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
  add_new(report.warnings, grading::package_warnings(context, problem));
  check_for_weaknesses(context, prepared, report);
}

}  // namespace nonet::authoring
