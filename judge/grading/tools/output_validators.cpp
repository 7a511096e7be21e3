#include "judge/grading/tools/output_validators.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/result.hpp"
#include "judge/sandbox/dialogue.hpp"

namespace nonet::grading {
namespace {

CheckerVerdict verdict_of(const Tool& judge, const sandbox::Run& run) {
  if (run.outcome.ending != sandbox::Ending::exited) return {.fault = judge.how_it_ended(run)};
  return read_checker_verdict(judge.spec(), run);
}

// A later checker's verdict replaces an earlier one, but keeps its score if it gives none.
void combine_verdicts(CheckerVerdict& so_far, CheckerVerdict next) {
  if (next.is_accepted && !next.points && !next.share) {
    next.points = so_far.points;
    next.share = so_far.share;
  }
  so_far = std::move(next);
}

}  // namespace

OutputValidators::OutputValidators(JudgeContext& context, const problem::Problem& problem)
    : context_(context), problem_(problem) {
  for (const problem::ToolSpec& spec : problem.checkers) {
    checkers_.emplace_back(context, spec, problem, Tool::Kind::judge);
  }
  if (problem.interactor)
    interactor_.emplace(context, *problem.interactor, problem, Tool::Kind::judge);
}

Digest OutputValidators::identity() const {
  Hasher hasher;
  hasher.add(interactor_ ? interactor_->identity() : Digest());
  for (const Tool& checker : checkers_) hasher.add(checker.identity());
  return hasher.finish();
}

void OutputValidators::report_fault(const Tool& judge, const sandbox::Run& run,
                                    CheckerVerdict& checker_verdict, const problem::Case& one) {
  const std::string& role = judge.spec().role;
  const std::string said = run.errors.starts_with(checker_verdict.staff_message)
                               ? run.errors
                               : checker_verdict.staff_message + "\n" + run.errors;
  const std::scoped_lock lock(mutex_);
  const std::string details =
      fmt::format("{}: the {} {} on the case {} ({}){}", judge.spec().place, role,
                  checker_verdict.fault, in_quotes(one.name), one.place,
                  trim(said).empty() ? "" : "; it said:\n" + printable(trim(said)));
  if (logged_.insert(Hasher().add(checker_verdict.fault).add(said).finish()).second)
    spdlog::warn("{}", details);
  checker_verdict = {.fault = fmt::format(
                         "the problem's {} {} on a case of the group {}; the problem must be fixed",
                         role, checker_verdict.fault, in_quotes(problem_.groups[one.group].name))};
  details_[checker_verdict.fault] = details;
}

std::string OutputValidators::for_staff(const std::string& fault) {
  const std::scoped_lock lock(mutex_);
  return details_.contains(fault) ? details_.at(fault) : fault;
}

std::vector<CheckerVerdict> OutputValidators::check(std::span<const problem::Case* const> cases,
                                                    std::span<const Blob> outputs) {
  std::vector<CheckerVerdict> checker_verdicts = check_some(cases, outputs);
  if (!checker_verdicts.empty() && !checker_verdicts.back().fault.empty())
    throw JudgeError(checker_verdicts.back().fault);
  return checker_verdicts;
}

std::vector<CheckerVerdict> OutputValidators::check_some(
    std::span<const problem::Case* const> cases, std::span<const Blob> outputs) {
  std::vector<CheckerVerdict> checker_verdicts(cases.size(), {.is_accepted = true});
  for (Tool& checker : checkers_) {
    std::vector<size_t> open;
    std::vector<sandbox::Task> tasks;
    for (size_t index = 0; index < checker_verdicts.size(); ++index) {
      if (!checker_verdicts[index].is_accepted) continue;
      open.push_back(index);
      tasks.push_back(
          judging_task(checker.spec(), *cases[index], outputs[index], problem_.pass_limit > 1));
    }
    if (tasks.empty()) break;
    const sandbox::Command command = checker.command();
    checker.with_box([&](sandbox::Box& box) {
      for (size_t next = 0; next < tasks.size();) {
        for (const sandbox::Run& run : box.run_some(command, std::span(tasks).subspan(next))) {
          const size_t index = open[next++];
          combine_verdicts(checker_verdicts[index], verdict_of(checker, run));
          if (checker_verdicts[index].fault.empty()) continue;
          report_fault(checker, run, checker_verdicts[index], *cases[index]);
          return checker_verdicts.resize(index + 1);
        }
      }
    });
  }
  return checker_verdicts;
}

OutputValidators::InteractiveResult OutputValidators::interact(const InteractiveRun& solution,
                                                               const problem::Case& one) {
  Tool& interactor = interactor_.value();
  const sandbox::DialogueLimits terms{
      solution.output_limit, solution.extra_wall, interactor.limits().wall, excerpt_limit,
      [&](const sandbox::Run& run) {
        const CheckerVerdict checker_verdict = verdict_of(interactor, run);
        return checker_verdict.is_accepted && checker_verdict.fault.empty();
      }};
  const sandbox::Command command = interactor.command();
  sandbox::Dialogue dialogue;
  interactor.with_box([&](sandbox::Box& box) {
    dialogue = sandbox::converse(
        context_.sandbox, {solution.box, solution.command, solution.task},
        {box, command, judging_task(interactor.spec(), one, std::nullopt, problem_.pass_limit > 1)},
        terms);
  });
  InteractiveResult interaction{std::move(dialogue.program),
                                verdict_of(interactor, dialogue.interactor), dialogue.others_time,
                                dialogue.lag};
  if (!interaction.checker_verdict.fault.empty()) {
    // If the program failed first, the interactor may crash without a JE. It must not hang.
    if (dialogue.program_failed_first && !dialogue.interactor.outcome.hit_a_limit()) {
      interaction.checker_verdict = {};
    } else {
      report_fault(interactor, dialogue.interactor, interaction.checker_verdict, one);
    }
    return interaction;
  }
  if (!interaction.checker_verdict.is_accepted && !dialogue.program_failed_first) {
    interaction.run.outcome.ending = sandbox::Ending::exited;
    interaction.run.outcome.code = one.exit_status;
  }
  if (interaction.checker_verdict.is_accepted && has_checker() &&
      interaction.run.outcome.ending == sandbox::Ending::exited) {
    const Blob* output = dialogue.interactor.file(interactor_output);
    combine_verdicts(
        interaction.checker_verdict,
        check_some(std::array{&one}, std::array{output == nullptr ? Blob() : *output}).front());
  }
  return interaction;
}

}  // namespace nonet::grading
