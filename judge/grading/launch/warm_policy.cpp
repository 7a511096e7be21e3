#include "judge/grading/launch/warm_policy.hpp"

#include <random>

namespace nonet::grading {
namespace {

constexpr size_t confirmed_answer_count = 3;

// One pass is confirmed among the first 8, one among the first 64, and so on.
constexpr size_t pass_range_factor = 8;
constexpr size_t last_pass_range = 1 << 21;

// A miss costs a warm run and a cold one, and often a new runtime.
constexpr size_t free_misses = 2;
constexpr size_t warm_results_per_miss = 16;

// The errors are left out: they can hold times, and the path of the box.
auto what_is_graded(const CaseResult& result) {
  return std::tie(result.verdict, result.format_errors, result.answer, result.reason, result.output,
                  result.file, result.points, result.share, result.refusal);
}

}  // namespace

WarmPolicy::WarmPolicy(const problem::Problem& problem, const sandbox::Limits& limits,
                       const Digest& program)
    : problem_(problem), limits_(limits) {
  std::seed_seq seed(program.begin(), program.end());
  std::mt19937 random(seed);
  for (size_t first = 1; first < last_pass_range; first *= pass_range_factor)
    chosen_passes_.insert(first + random() % (first * (pass_range_factor - 1)));
}

bool WarmPolicy::may_start_warm() const {
  const std::scoped_lock lock(mutex_);
  return stop_reason_.empty() && (believes_all_ || (quickest_cold_ && !cold_was_near_));
}

bool WarmPolicy::is_near_a_limit(const CaseResult& result) const {
  if (believes_all_) return false;
  return is_limit(result.verdict) || result.time > limits_.time / 2 ||
         result.time_charged > limits_.wall / 2 || result.memory.count > limits_.memory.count / 2;
}

void WarmPolicy::note_cold(const CaseResult& result) {
  const std::scoped_lock lock(mutex_);
  quickest_cold_ = std::min(result.time, quickest_cold_.value_or(result.time));
  cold_was_near_ = is_near_a_limit(result);
}

void WarmPolicy::note_miss(const std::string& reason) {
  const std::scoped_lock lock(mutex_);
  if (++misses_ > free_misses + warm_results_ / (believes_all_ ? 1 : warm_results_per_miss) &&
      stop_reason_.empty())
    stop_reason_ = reason;
}

bool WarmPolicy::is_chosen_pass(const CaseResult& warm) {
  const bool is_new_answer = confirmed_answers_.size() < confirmed_answer_count &&
                             confirmed_answers_.insert(warm.answer).second;
  return chosen_passes_.contains(passes_++) || is_new_answer;
}

// Workers take cases out of order, so an earlier failure can come later. It is then confirmed too.
bool WarmPolicy::is_deciding_failure(const problem::Case& one, Verdict verdict) {
  const auto first = first_failures_.try_emplace({one.group, verdict}, &one).first;
  first->second = std::min(first->second, &one, std::less());
  return first->second == &one || (problem_.groups[one.group].per_case && verdict != Verdict::pe);
}

bool WarmPolicy::needs_confirming(const problem::Case& one, const CaseResult& warm) {
  const std::scoped_lock lock(mutex_);
  ++warm_results_;
  if (believes_all_) return false;
  const bool is_chosen = passes(warm.verdict) && is_chosen_pass(warm);
  return (warm.verdict != Verdict::ac && is_deciding_failure(one, warm.verdict)) || is_chosen;
}

void WarmPolicy::compare(const CaseResult& warm, const CaseResult& cold) {
  if (what_is_graded(warm) != what_is_graded(cold))
    distrust("a case gave another result when it started warm");
}

void WarmPolicy::distrust(const std::string& reason) {
  const std::scoped_lock lock(mutex_);
  if (is_distrusted_ || warm_results_ == 0) return;
  is_distrusted_ = true;
  stop_reason_ = reason;
}

bool WarmPolicy::is_distrusted() const {
  const std::scoped_lock lock(mutex_);
  return is_distrusted_;
}

Duration WarmPolicy::quickest_cold_time() const {
  const std::scoped_lock lock(mutex_);
  return quickest_cold_.value_or(Duration());
}

Start WarmPolicy::start() const {
  const std::scoped_lock lock(mutex_);
  const bool has_warm_results = warm_results_ > 0 && !is_distrusted_;
  if (!stop_reason_.empty())
    return {has_warm_results ? StartMode::mixed : StartMode::cold, stop_reason_};
  if (!has_warm_results && cold_was_near_) return {StartMode::cold, "it comes near a limit"};
  return {StartMode::warm};
}

}  // namespace nonet::grading
