#pragma once

#include "judge/grading/result.hpp"

namespace nonet::grading {

// Decides which of a submission's cases to skip. It sees only their results, in the problem's
// order, so the number of jobs and the cache can't change its decisions.
class SkipPolicy {
 public:
  SkipPolicy(const problem::Problem& problem, bool fail_fast);

  // Once false for a case, it stays false.
  bool is_wanted(size_t case_index) const;

  void record(size_t case_index, const CaseResult& result);

  // limits.total is spent. If a case is still wanted, the submission is held.
  bool is_out_of_time() const { return spent_ > problem_.total; }

 private:
  bool can_earn(size_t group) const;
  void update_what_matters();

  const problem::Problem& problem_;
  bool is_skipping_;
  bool has_failed_ = false;
  int limit_verdicts_in_a_row_ = 0;
  Duration spent_{};
  std::vector<bool> failed_;   // by group
  std::vector<bool> matters_;  // by group: its remaining cases could change the score
};

}  // namespace nonet::grading
