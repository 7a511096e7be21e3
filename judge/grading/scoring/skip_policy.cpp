#include "judge/grading/scoring/skip_policy.hpp"

#include "judge/problem/model/package.hpp"

namespace nonet::grading {
namespace {

constexpr int limit_verdicts_before_skipping = 3;

}  // namespace

SkipPolicy::SkipPolicy(const problem::Problem& problem, bool fail_fast)
    : problem_(problem),
      is_skipping_(fail_fast),
      failed_(problem.groups.size()),
      matters_(problem.groups.size()) {
  update_what_matters();
}

bool SkipPolicy::can_earn(size_t group) const {
  const problem::Group& rules = problem_.groups[group];
  return rules.selected && rules.affects_score && (rules.per_case || !failed_[group]) &&
         std::ranges::none_of(rules.required, [&](size_t other) { return failed_[other]; });
}

void SkipPolicy::update_what_matters() {
  matters_.assign(matters_.size(), false);
  for (size_t group = 0; group < matters_.size(); ++group) {
    if (!can_earn(group)) continue;
    matters_[group] = true;
    for (const size_t other : problem_.groups[group].required) matters_[other] = true;
  }
}

bool SkipPolicy::is_wanted(size_t case_index) const {
  const size_t group = problem_.cases[case_index].group;
  const problem::Group& rules = problem_.groups[group];
  if (!rules.selected || !is_skipping_) return rules.selected;
  if (rules.advisory) return !has_failed_ && !failed_[group] && !is_out_of_time();
  // Until something fails, any case could still change the verdict.
  return !has_failed_ || matters_[group];
}

void SkipPolicy::record(size_t case_index, const CaseResult& result) {
  const size_t group = problem_.cases[case_index].group;
  spent_ += result.time_charged;
  limit_verdicts_in_a_row_ = is_limit(result.verdict) ? limit_verdicts_in_a_row_ + 1 : 0;
  if (limit_verdicts_in_a_row_ == limit_verdicts_before_skipping || is_out_of_time())
    is_skipping_ = true;
  if (passes(result.verdict) || failed_[group]) return;
  failed_[group] = true;
  has_failed_ = has_failed_ || !problem_.groups[group].advisory;
  update_what_matters();
}

}  // namespace nonet::grading
