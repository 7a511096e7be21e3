#include "judge/grading/execution/case_scheduler.hpp"

namespace nonet::grading {

CaseScheduler::CaseScheduler(const problem::Problem& problem, bool fail_fast, CaseResults known)
    : first_policy_(problem, fail_fast),
      skip_policy_(first_policy_),
      results_(std::move(known)),
      taken_(results_.size()) {
  advance();
}

bool CaseScheduler::is_open(size_t index) const {
  return !is_abandoned_ && !taken_[index] && !results_[index] && skip_policy_->is_wanted(index);
}

void CaseScheduler::advance() {
  for (; counted_ < results_.size(); ++counted_) {
    const bool is_wanted = skip_policy_->is_wanted(counted_);
    ran_out_of_time_ = ran_out_of_time_ || (is_wanted && skip_policy_->is_out_of_time());
    if (!is_wanted || ran_out_of_time_) {
      results_[counted_].reset();
    } else if (results_[counted_] && results_[counted_]->verdict == Verdict::je) {
      throw JudgeError(results_[counted_]->reason);
    } else if (results_[counted_]) {
      skip_policy_->record(counted_, *results_[counted_]);
    } else {
      return;
    }
  }
}

bool CaseScheduler::has_work() const {
  const std::scoped_lock lock(mutex_);
  for (size_t index = counted_; index < results_.size(); ++index) {
    if (is_open(index)) return true;
  }
  return false;
}

std::vector<size_t> CaseScheduler::take(size_t count) {
  const std::scoped_lock lock(mutex_);
  std::vector<size_t> taken;
  for (size_t index = counted_; index < results_.size() && taken.size() < count; ++index) {
    if (!is_open(index)) continue;
    taken_[index] = true;
    taken.push_back(index);
  }
  return taken;
}

void CaseScheduler::deliver(const std::vector<size_t>& taken, std::vector<CaseResult> results) {
  const std::scoped_lock lock(mutex_);
  fresh_runs_ += results.size();
  for (size_t at = 0; at < taken.size(); ++at) {
    taken_[taken[at]] = false;
    if (at < results.size() && taken[at] >= counted_) results_[taken[at]] = std::move(results[at]);
  }
  advance();
}

void CaseScheduler::restart() {
  const std::scoped_lock lock(mutex_);
  skip_policy_.emplace(first_policy_);
  results_.assign(results_.size(), std::nullopt);
  counted_ = 0;
  ran_out_of_time_ = false;
  advance();
}

bool CaseScheduler::has_spent_total() const {
  const std::scoped_lock lock(mutex_);
  return skip_policy_->is_out_of_time();
}

void CaseScheduler::abandon() {
  const std::scoped_lock lock(mutex_);
  is_abandoned_ = true;
}

double CaseScheduler::progress() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<double>(counted_) / static_cast<double>(results_.size());
}

}  // namespace nonet::grading
