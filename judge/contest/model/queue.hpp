#pragma once

#include "judge/contest/model/state.hpp"

namespace nonet::contest {

struct JudgingJob {
  // In order of urgency. `explain` runs a judged submission again to get findings; the verdict
  // stays.
  enum class Kind : std::uint8_t { judge, rejudge, explain };

  Kind kind = Kind::judge;
  TeamSubmission submission;  // as it was when the job was taken
};

// What the submission is waiting for, if anything.
std::optional<JudgingJob::Kind> job_for(const TeamSubmission& submission, const Schedule& schedule);

// Decides what is judged next. Teams take turns, each with one submission under way at a time, so
// that a team waits for at most one submission of each other team. It stores no work itself: it
// reads what is waiting from the state, so a restart loses nothing.
class JudgingQueue {
 public:
  std::optional<JudgingJob> take(const ContestState& state);
  void finish(const JudgingJob& job) { under_way_.erase(job.submission.team); }

  bool has_work(const ContestState& state) const { return choose(state) != nullptr; }
  size_t busy() const { return under_way_.size(); }
  bool is_under_way(const TeamSubmission& submission) const;

 private:
  const TeamSubmission* choose(const ContestState& state) const;

  struct Turn {
    std::int64_t number = 0;
    std::int64_t latest = 0;  // the id of the contest's newest submission at that turn
  };

  std::map<std::string, std::int64_t> under_way_;  // by team
  std::map<std::string, Turn> served_;             // each team's last turn
  std::int64_t turns_ = 0;
};

}  // namespace nonet::contest
