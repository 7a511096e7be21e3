#pragma once

#include <mutex>
#include <set>

#include "judge/base/cache/hash.hpp"
#include "judge/grading/result.hpp"

namespace nonet::grading {

// Decides which of one submission's cases start warm, and which warm results are believed. A cold
// run is the truth. It runs nothing itself. Safe to share between threads.
class WarmPolicy {
 public:
  // `program` chooses the passes that are confirmed.
  WarmPolicy(const problem::Problem& problem, const sandbox::Limits& limits, const Digest& program);

  // For a search, whose results are not grades: no warm result is confirmed. Call it before any
  // run.
  void believe_all() { believes_all_ = true; }

  // Not before the first cold result, nor while cold results are near a limit.
  bool may_start_warm() const;

  void note_cold(const CaseResult& result);

  // Whether it used so much of a limit that a cold run might pass that limit.
  bool is_near_a_limit(const CaseResult& result) const;

  // A warm start gave no result. After too many of these, the other cases start cold.
  void note_miss(const std::string& reason);

  // If it says no, the warm result stands.
  bool needs_confirming(const problem::Case& one, const CaseResult& warm);

  // Distrusts every warm result if the two differ.
  void compare(const CaseResult& warm, const CaseResult& cold);

  // Says that the submission must be graded again, cold. It does nothing if no case started warm.
  void distrust(const std::string& reason);
  bool is_distrusted() const;

  Duration quickest_cold_time() const;
  Start start() const;

 private:
  bool is_chosen_pass(const CaseResult& warm);
  bool is_deciding_failure(const problem::Case& one, Verdict verdict);

  const problem::Problem& problem_;
  sandbox::Limits limits_;
  std::set<size_t> chosen_passes_;
  mutable std::mutex mutex_;
  std::optional<Duration> quickest_cold_;
  bool cold_was_near_ = false;  // the last one
  size_t warm_results_ = 0;
  size_t misses_ = 0;
  size_t passes_ = 0;
  std::set<std::optional<std::string>> confirmed_answers_;
  std::map<std::pair<size_t, Verdict>, const problem::Case*> first_failures_;  // by group
  std::string stop_reason_;
  bool is_distrusted_ = false;
  bool believes_all_ = false;
};

}  // namespace nonet::grading
