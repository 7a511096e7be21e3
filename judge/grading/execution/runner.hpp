#pragma once

#include "judge/grading/execution/assess.hpp"
#include "judge/grading/execution/evaluator.hpp"
#include "judge/grading/execution/warm_start.hpp"
#include "judge/grading/launch/launcher.hpp"

namespace nonet::grading {

struct RunnerOptions {
  bool random_addresses = false;
  WarmStart* warm = nullptr;                // null: every case starts cold
  LauncherFactory launchers;                // empty: the real ones
  std::optional<sandbox::Limits> limits;    // in place of the problem's
  const std::string* first_line = nullptr;  // what it holds at the time goes before each input
};

// Starts a program for each case, and judges what it prints.
class Runner : public Evaluator {
 public:
  Runner(JudgeContext& context, const PreparedProblem& prepared, const language::Program& program,
         RunnerOptions options = {});

  // A case on which the checker or the interactor gives no verdict is JE.
  std::vector<CaseResult> run_some(Cases cases) override;

  CaseResult run(const problem::Case& one);

 private:
  sandbox::Task task_of(const problem::Case& one) const;
  std::vector<CaseResult> run_as_printed(Cases cases);
  void judge_without_prompts(const problem::Case& one, CaseResult& result);
  std::vector<CaseResult> run_warm(Cases cases);
  std::vector<CaseResult> run_cold(Cases cases);
  std::vector<CaseResult> run_cold_once(Cases cases);
  std::vector<sandbox::Run> launch(StartMode mode, Cases cases);
  std::vector<CaseResult> judge(Cases cases, std::span<const sandbox::Run> runs);
  std::vector<CheckerVerdict> check(Cases cases, std::span<const sandbox::Run> runs);
  std::vector<sandbox::Run> launch_cold(Cases cases);
  CaseResult run_passes(const problem::Case& one);
  OutputValidators::InteractiveResult interact(const problem::Case& one);
  void confirm_timeout(sandbox::Run& run, const problem::Case& one);
  bool was_starved(const sandbox::Outcome& outcome) const;
  void run_again(const sandbox::Outcome& before, const std::function<sandbox::Outcome()>& run);
  bool could_redirect_paths() const;
  void redirect_paths();

  JudgeContext& context_;
  OutputValidators* validators_;  // or null
  const PromptRemover& prompts_;
  WarmStart* warm_;                // or null
  const std::string* first_line_;  // or null
  LauncherFactory launchers_;
  AssessOptions options_;
  sandbox::Limits limits_;
  sandbox::Command command_;
  sandbox::BoxSpec spec_;
  // Each of these is made when it is first needed.
  std::unique_ptr<Launcher> cold_launcher_;
  std::unique_ptr<Launcher> warm_launcher_;
  std::optional<sandbox::Box> interactive_box_;
  std::optional<sandbox::Box> prompt_box_;
  bool has_stalled_twice_ = false;
};

}  // namespace nonet::grading
