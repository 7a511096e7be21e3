#pragma once

#include <list>

#include "judge/grading/diagnosis_queue.hpp"
#include "judge/grading/execution/case_scheduler.hpp"
#include "judge/grading/target_job.hpp"

namespace nonet::grading {

// The grading of one submission. If Nonet itself fails at any step, the result is JE.
class GradingJob {
 public:
  // Reads and builds the submission.
  GradingJob(JudgeContext& context, const PreparedProblem& prepared,
             const submission::Upload& upload);

  bool has_work() const { return scheduler_ && scheduler_->has_work(); }
  double progress() const { return scheduler_ ? scheduler_->progress() : 0; }

  // Runs cases until none is left to take. Several threads may do so at once, each in a box of its
  // own. `on_step` is called after each few cases.
  void work(const std::function<void()>& on_step);

  // Once every call of work() has returned.
  Result finish();
  const CaseResults& case_results() const { return scheduler_ ? scheduler_->results() : no_cases_; }
  Undiagnosed take_undiagnosed() { return std::move(undiagnosed_); }  // if the result awaits that

 private:
  void prepare(const submission::Upload& upload);
  void build_targets();
  void end_as_not_built(const language::Program& program);
  TargetJob& target_of(const problem::Case& one);
  TargetJob& first_failed_target();
  void end_without_runs(Verdict verdict, std::string message);
  void deliver(TargetJob& target, const std::vector<size_t>& taken, std::vector<CaseResult> results,
               bool may_be_warm);
  void note_start();
  void require_sound_driver(const TargetJob& target);
  void add_findings();
  void conclude();
  void hold(std::string message);
  void explain_refusal(const SandboxRefusal& refusal);
  void plan_diagnosis(TargetJob& target);
  void catching_faults(const std::function<void()>& step);

  JudgeContext& context_;
  const PreparedProblem& prepared_;
  Result result_;
  std::list<TargetJob> targets_;            // those of the selected groups
  std::set<const TargetJob*> distrusted_;   // their warm results have been thrown away
  std::optional<CaseScheduler> scheduler_;  // absent if the verdict needs no runs
  const CaseResults no_cases_;
  Undiagnosed undiagnosed_;
  std::mutex mutex_;
  std::string fault_;
};

}  // namespace nonet::grading
