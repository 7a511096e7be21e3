#pragma once

#include <mutex>

#include "judge/grading/scoring/skip_policy.hpp"

namespace nonet::grading {

// Gives one submission's cases to workers, and passes their results to the SkipPolicy in the
// problem's order. If a case was run early and is then skipped, its result is dropped. So the
// outcome is the same as running the cases one by one. Safe to share between threads.
class CaseScheduler {
 public:
  // `known` holds the results that need no run.
  CaseScheduler(const problem::Problem& problem, bool fail_fast, CaseResults known);

  bool has_work() const;

  // Up to `count` cases that nobody has taken.
  std::vector<size_t> take(size_t count);

  // Results for the first few of `taken`. The rest are given back. Throws JudgeError once it
  // reaches a case that is JE.
  void deliver(const std::vector<size_t>& taken, std::vector<CaseResult> results);

  // Forgets every result. Cases that are taken stay taken.
  void restart();

  void abandon();

  bool has_spent_total() const;  // limits.total

  double progress() const;  // from 0 to 1

  // Once no work is left or under way:
  const CaseResults& results() const { return results_; }
  size_t fresh_runs() const { return fresh_runs_; }
  bool ran_out_of_time() const { return ran_out_of_time_; }

 private:
  bool is_open(size_t index) const;
  void advance();

  mutable std::mutex mutex_;
  const SkipPolicy first_policy_;
  std::optional<SkipPolicy> skip_policy_;
  CaseResults results_;
  std::vector<bool> taken_;
  size_t counted_ = 0;  // every earlier case is counted or skipped
  size_t fresh_runs_ = 0;
  bool ran_out_of_time_ = false;
  bool is_abandoned_ = false;
};

}  // namespace nonet::grading
