#include "judge/authoring/verify/answers.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/compare.hpp"
#include "judge/grading/compare/expectation.hpp"
#include "judge/grading/execution/assess.hpp"
#include "judge/grading/tools/assemble.hpp"

namespace nonet::authoring {
namespace {

std::string checker_message_suffix(const grading::CheckerVerdict& checker_verdict) {
  const std::string& said = checker_verdict.staff_message.empty() ? checker_verdict.message
                                                                  : checker_verdict.staff_message;
  return said.empty() ? "" : ": " + printable_line(clip(said, 200));
}

}  // namespace

void check_answers(const grading::PreparedProblem& prepared, const std::vector<Case>& answered,
                   Verification& report) {
  const Problem& problem = prepared.problem;
  std::vector<const Case*> cases;
  std::vector<Blob> outputs;
  for (size_t index = 0; index < answered.size(); ++index) {
    cases.push_back(&problem.cases[index]);
    outputs.push_back(answered[index].expected);
  }
  const auto checker_verdicts = prepared.validators ? prepared.validators->check(cases, outputs)
                                                    : std::vector<grading::CheckerVerdict>();
  for (size_t index = 0; index < answered.size(); ++index) {
    const Case& one = *cases[index];
    if (!one.test_id.empty()) continue;
    const auto fault = [&](const std::string& what) {
      report.faults.push_back(
          fmt::format("{}: the case {} {}", one.place, in_quotes(one.name), what));
    };
    const auto compare = [&](const Blob& stored, const Blob& truth, const std::string& verb) {
      if (grading::matches(truth, stored, problem.match_for(one))) return;
      fault(fmt::format("expects {}, and the reference {} {}", in_quotes(stored.head(100)), verb,
                        in_quotes(truth.head(100))));
    };
    if (!grading::has_expected_parts(outputs[index], one, problem.match_for(one))) {
      fault(fmt::format("asks a program to {}, and the reference prints {}",
                        list_of(grading::parts_in_words(one.expected_parts)),
                        in_quotes(outputs[index].head(100))));
    } else if (!prepared.validators) {
      if (one.checks_output &&
          !grading::is_expected_output(outputs[index], one, problem.match_for(one))) {
        compare(one.expected, outputs[index], "prints");
      }
    } else if (!checker_verdicts[index].is_accepted) {
      fault("has an answer from the reference that the checker rejects" +
            checker_message_suffix(checker_verdicts[index]));
    }
    for (size_t at = 0; at < one.expected_files.size(); ++at) {
      compare(one.expected_files[at].contents, answered[index].expected_files[at].contents,
              "writes");
    }
  }
}

void interact_with_reference(grading::JudgeContext& context,
                             const grading::PreparedProblem& prepared, Verification& report) {
  const Problem& problem = prepared.problem;
  grading::Tool reference(context, *problem.reference, problem, grading::Tool::Kind::solution);
  reference.with_box([&](sandbox::Box& box) {
    for (const Case& one : problem.cases) {
      const sandbox::Task task = grading::task_for(problem, one, "");
      const sandbox::Command command = reference.command(
          task.files.empty() ? grading::Tool::Start::as_usual : grading::Tool::Start::among_files);
      const auto interaction =
          prepared.validators->interact({box, command, task, problem.limits.output}, one);
      if (!interaction.checker_verdict.fault.empty())
        throw JudgeError(interaction.checker_verdict.fault);
      const std::string subject = "the case " + in_quotes(one.name);
      if (!grading::may_pass(interaction.run.outcome, one, problem))
        reference.fail(interaction.run, subject + " (" + one.place + ")");
      ++report.compared;
      if (interaction.checker_verdict.is_accepted) continue;
      report.faults.push_back(one.place + ": the interactor rejects the reference on " + subject +
                              checker_message_suffix(interaction.checker_verdict));
    }
  });
}

}  // namespace nonet::authoring
