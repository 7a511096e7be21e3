#include "judge/grading/execution/runner.hpp"

#include <spdlog/spdlog.h>

#include "judge/grading/launch/box_launcher.hpp"
#include "judge/grading/tools/assemble.hpp"

namespace nonet::grading {
namespace {

using sandbox::Ending;

// If the interactor runs longer than this after the program ends, it was busy, not waiting for
// input.
constexpr Duration interactor_exit_allowance = std::chrono::milliseconds(300);

}  // namespace

Runner::Runner(JudgeContext& context, const PreparedProblem& prepared,
               const language::Program& program, RunnerOptions options)
    : context_(context),
      validators_(prepared.validators.get()),
      prompts_(prepared.prompts),
      warm_(options.warm),
      first_line_(options.first_line),
      launchers_(options.launchers ? std::move(options.launchers) : launchers_in(context.sandbox)),
      options_{prepared.problem, prepared.reader, *program.language, program.static_memory()},
      limits_(options.limits.value_or(prepared.limits_for(*program.language))),
      command_(program.command(limits_)),
      spec_(program.box_spec(limits_)) {
  prepared.throw_if_broken();
  spec_.random_addresses = options.random_addresses;
}

sandbox::Task Runner::task_of(const problem::Case& one) const {
  sandbox::Task task = task_for(options_.problem, one, options_.language.id);
  if (first_line_ != nullptr && !first_line_->empty())
    task.input = Blob(*first_line_ + one.input.text());
  return task;
}

std::vector<CaseResult> Runner::run_some(Cases cases) {
  std::vector<CaseResult> results = run_as_printed(cases);
  for (size_t index = 0; index < results.size() && options_.problem.ignores_prompts; ++index) {
    const Verdict verdict = results[index].verdict;
    if (verdict == Verdict::wa || verdict == Verdict::pe)
      judge_without_prompts(*cases[index], results[index]);
  }
  return results;
}

// The case is run again, line by line, to see what the program prints before it waits. That run is
// slower, so the limits and the times of the first one stand.
void Runner::judge_without_prompts(const problem::Case& one, CaseResult& result) {
  if (!prompt_box_) {
    sandbox::BoxSpec spec = spec_;
    spec.limits.time = 4 * limits_.time;
    spec.limits.wall = 4 * limits_.wall + std::chrono::seconds(10);
    spec.redirects_paths = true;
    prompt_box_.emplace(context_.sandbox, spec);
  }
  auto timing_guard = context_.timing_lock.together();
  sandbox::Run run = prompt_box_->run_task(watching_input(command_), task_of(one));
  timing_guard.unlock();
  if (run.outcome.hit_a_limit() || run.output.size() > PromptRemover::size_limit) return;
  const auto line_count = [](const std::string& text) { return split_lines(text).size(); };
  const size_t expected_lines = line_count(one.expected.head(PromptRemover::size_limit));
  bool is_first = true;
  const std::uint64_t printed = run.output.size();
  for (const std::string& reading : prompts_.readings(run)) {
    if (reading.size() == printed) continue;  // A program that guesses gets no second try.
    run.output = Blob(reading);
    CaseResult next = std::move(judge(std::array{&one}, {&run, 1}).front());
    std::tie(next.time, next.time_charged, next.memory) =
        std::tie(result.time, result.time_charged, result.memory);
    // Of two wrong readings, the student is shown the one that has as many lines as the answer.
    const bool is_clearer = std::exchange(is_first, false) || line_count(reading) == expected_lines;
    if (passes(next.verdict) || next.verdict == Verdict::je ||
        (is_clearer && !passes(result.verdict)))
      result = std::move(next);
    if (result.verdict == Verdict::ac || result.verdict == Verdict::je) return;
  }
}

std::vector<CaseResult> Runner::run_as_printed(Cases cases) {
  if (warm_ == nullptr) return run_cold(cases);
  const bool is_warm = warm_->suits(*cases.front());
  size_t alike = 1;
  while (alike < cases.size() && warm_->suits(*cases[alike]) == is_warm) ++alike;
  return is_warm ? run_warm(cases.first(alike)) : run_cold(cases.first(alike));
}

CaseResult Runner::run(const problem::Case& one) {
  return std::move(run_some(std::array{&one}).front());
}

// A case that is run cold as well gets the cold result.
std::vector<CaseResult> Runner::run_warm(Cases cases) {
  WarmPolicy& policy = warm_->policy();
  const bool may_need_paths = warm_->makes_copies() && could_redirect_paths();
  auto timing_guard = context_.timing_lock.together();
  std::vector<sandbox::Run> runs = launch(StartMode::warm, cases);
  timing_guard.unlock();
  std::vector<CaseResult> results = judge(cases, runs);
  for (size_t index = 0; index < results.size(); ++index) {
    CaseResult& result = results[index];
    const bool has_no_result = runs[index].outcome.ending == Ending::needs_cold_start;
    const bool is_miss = has_no_result || result.verdict == Verdict::je ||
                         policy.is_near_a_limit(result) ||
                         runs[index].outcome.reached_process_limit;
    if (!is_miss && !passes(result.verdict) && may_need_paths) {
      redirect_paths();
      results.resize(index);
      return results.empty() ? run_as_printed(cases) : results;
    }
    if (is_miss) policy.note_miss(has_no_result ? runs[index].errors : "it comes near a limit");
    if (is_miss || policy.needs_confirming(*cases[index], result)) {
      CaseResult cold = std::move(run_cold(cases.subspan(index, 1)).front());
      if (!is_miss) policy.compare(result, cold);
      result = std::move(cold);
      if (result.verdict == Verdict::je || !policy.may_start_warm()) results.resize(index + 1);
    } else if (!warm_->makes_copies()) {
      // A copy is charged for its start by the supervisor. A case in a JVM is charged here.
      result.time += policy.quickest_cold_time();
      result.time_charged = result.time;
    }
  }
  return results;
}

// Under Landlock, redirecting /tmp and the like slows every program down, and few need it. So it
// starts with the first case that fails, which is run again.
std::vector<CaseResult> Runner::run_cold(Cases cases) {
  std::vector<CaseResult> results = run_cold_once(cases);
  const auto failed = std::ranges::find_if_not(results, passes, &CaseResult::verdict);
  if (failed != results.end() && could_redirect_paths()) {
    results.erase(failed, results.end());
    redirect_paths();
    results.push_back(std::move(run_cold_once(cases.subspan(results.size(), 1)).front()));
  }
  if (warm_ == nullptr) return results;
  for (const CaseResult& result : results) warm_->policy().note_cold(result);
  return results;
}

bool Runner::could_redirect_paths() const {
  return !spec_.redirects_paths && context_.sandbox.can_redirect_paths();
}

void Runner::redirect_paths() {
  if (std::exchange(spec_.redirects_paths, true)) return;
  cold_launcher_.reset();
  if (warm_ != nullptr && warm_->makes_copies()) warm_launcher_.reset();
  interactive_box_.reset();
}

std::vector<CaseResult> Runner::run_cold_once(Cases cases) {
  if (options_.problem.interactor || options_.problem.pass_limit > 1)
    return {run_passes(*cases.front())};
  return judge(cases, launch_cold(cases));
}

// Each pass has the limits to itself, and the slowest gives the case its time.
CaseResult Runner::run_passes(const problem::Case& one) {
  const problem::Problem& problem = options_.problem;
  problem::Case pass = one;
  CaseResult before;
  for (size_t number = 1; number <= problem.pass_limit; ++number) {
    OutputValidators::InteractiveResult ran;
    if (problem.interactor) {
      ran = interact(pass);
    } else {
      ran.run = std::move(launch_cold(std::array{&std::as_const(pass)}).front());
      ran.checker_verdict = check(std::array{&std::as_const(pass)}, {&ran.run, 1}).front();
    }
    CaseResult result = assess(ran.run, pass, options_, &ran.checker_verdict);
    if (ran.run.outcome.ending != Ending::wall_limit && problem.interactor)
      result.time_charged = result.time;
    result.time = std::max(result.time, before.time);
    result.memory = std::max(result.memory, before.memory);
    result.time_charged += before.time_charged;
    if (!passes(result.verdict) || !ran.checker_verdict.next_input) return result;
    pass.input = *ran.checker_verdict.next_input;
    pass.checker_files = std::move(ran.checker_verdict.files);
    before = std::move(result);
  }
  return {.verdict = Verdict::je,
          .reason = fmt::format("the problem's checker asks for more than {} passes; the problem "
                                "must be fixed",
                                problem.pass_limit)};
}

std::vector<sandbox::Run> Runner::launch_cold(Cases cases) {
  auto timing_guard = context_.timing_lock.together();
  std::vector<sandbox::Run> runs = launch(StartMode::cold, cases);
  timing_guard.unlock();
  // A run that hits a limit is the last of its batch.
  const sandbox::Outcome& last = runs.back().outcome;
  if (last.ending == Ending::wall_limit && !last.reached_process_limit)
    confirm_timeout(runs.back(), *cases[runs.size() - 1]);
  take_output_files(options_.problem, runs);
  return runs;
}

std::vector<sandbox::Run> Runner::launch(StartMode mode, Cases cases) {
  const auto tasks = mapped(cases, [&](const problem::Case* one) { return task_of(*one); });
  if (mode == StartMode::cold) {
    if (!cold_launcher_) cold_launcher_ = launchers_(spec_, command_, mode);
    return cold_launcher_->run_some(tasks);
  }
  if (!warm_launcher_) {
    sandbox::BoxSpec spec = spec_;
    spec.files = warm_->program().program.files;
    warm_launcher_ = launchers_(spec, warm_->program().command, mode);
  }
  return warm_launcher_->run_some(tasks);
}

std::vector<CaseResult> Runner::judge(Cases cases, std::span<const sandbox::Run> runs) {
  const std::vector<CheckerVerdict> checker_verdicts = check(cases, runs);
  if (validators_ != nullptr) runs = runs.first(checker_verdicts.size());
  std::vector<CaseResult> results;
  for (size_t index = 0; index < runs.size(); ++index) {
    results.push_back(assess(runs[index], *cases[index], options_,
                             validators_ == nullptr ? nullptr : &checker_verdicts[index]));
  }
  return results;
}

// The checker sees only the outputs of runs that could still pass. Its first fault ends the list.
std::vector<CheckerVerdict> Runner::check(Cases cases, std::span<const sandbox::Run> runs) {
  if (validators_ == nullptr) return {};
  std::vector<size_t> places;
  std::vector<const problem::Case*> open;
  std::vector<Blob> outputs;
  for (size_t index = 0; index < runs.size(); ++index) {
    if (!may_pass(runs[index].outcome, *cases[index], options_.problem)) continue;
    places.push_back(index);
    open.push_back(cases[index]);
    outputs.push_back(runs[index].output);
  }
  const auto timing_guard = context_.timing_lock.together();
  std::vector<CheckerVerdict> given = validators_->check_some(open, outputs);
  std::vector<CheckerVerdict> all(runs.size());
  if (!given.empty() && !given.back().fault.empty()) all.resize(places[given.size() - 1] + 1);
  for (size_t at = 0; at < given.size(); ++at) all[places[at]] = std::move(given[at]);
  return all;
}

// A wall limit can be the machine's fault, so the case is run again. That is not needed once this
// program has stalled twice, unless the machine was busy this time.
void Runner::confirm_timeout(sandbox::Run& run, const problem::Case& one) {
  while (run.outcome.ending == Ending::wall_limit &&
         (!has_stalled_twice_ || was_starved(run.outcome))) {
    run_again(run.outcome, [&] {
      run = std::move(launch(StartMode::cold, std::array{&one}).front());
      return run.outcome;
    });
  }
}

// It would have kept to the limit, had it not waited for a processor.
bool Runner::was_starved(const sandbox::Outcome& outcome) const {
  return outcome.wall - outcome.delay < limits_.wall;
}

// Only a program that was starved gets the machine to itself. One that sleeps keeps nobody waiting.
void Runner::run_again(const sandbox::Outcome& before,
                       const std::function<sandbox::Outcome()>& run) {
  const bool is_alone = was_starved(before);
  spdlog::debug("a run passed the wall limit; running it again{}", is_alone ? " alone" : "");
  std::unique_lock<std::shared_mutex> alone;
  std::shared_lock<std::shared_mutex> together;
  if (is_alone) alone = context_.timing_lock.alone();
  if (!is_alone) together = context_.timing_lock.together();
  const sandbox::Outcome again = run();
  has_stalled_twice_ = again.ending == Ending::wall_limit;
  if (is_alone && has_stalled_twice_ && was_starved(again))
    throw JudgeError("the machine is too busy to time a program; grade again when it is quieter");
}

// The wall clock also runs while the interactor works. So a program that passes the wall limit is
// run again, with the interactor's time added to its limit.
OutputValidators::InteractiveResult Runner::interact(const problem::Case& one) {
  if (!interactive_box_) interactive_box_.emplace(context_.sandbox, spec_);
  OutputValidators::InteractiveRun solution{*interactive_box_, command_, task_of(one),
                                            limits_.output};
  auto timing_guard = context_.timing_lock.together();
  OutputValidators::InteractiveResult interaction = validators_->interact(solution, one);
  timing_guard.unlock();
  for (bool is_first = true; interaction.run.outcome.ending == Ending::wall_limit;
       is_first = false) {
    if (!interaction.checker_verdict.fault.empty()) break;
    const sandbox::Outcome& outcome = interaction.run.outcome;
    const bool was_kept_waiting =
        interaction.lag > interactor_exit_allowance + interaction.others_time;
    if (was_kept_waiting && solution.extra_wall > options_.problem.checker_time) {
      throw JudgeError(
          "the problem's interactor keeps programs waiting for too long; the problem must be "
          "fixed");
    }
    const bool had_its_time = interaction.others_time < solution.extra_wall + limits_.wall / 10;
    const bool was_busy = (is_first && !has_stalled_twice_) || was_starved(outcome);
    if (had_its_time && !was_kept_waiting && !was_busy) break;
    if (was_kept_waiting) solution.extra_wall += outcome.wall + interaction.lag;
    solution.extra_wall = std::max(solution.extra_wall, 3 * interaction.others_time);
    run_again(outcome, [&] {
      interaction = validators_->interact(solution, one);
      return interaction.run.outcome;
    });
  }
  return interaction;
}

}  // namespace nonet::grading
