#include "judge/contest/model/queue.hpp"

namespace nonet::contest {

std::optional<JudgingJob::Kind> job_for(const TeamSubmission& submission,
                                        const Schedule& schedule) {
  if (!submission.judgement) return JudgingJob::Kind::judge;
  if (submission.rejudge != 0 && !submission.proposal) return JudgingJob::Kind::rejudge;
  if (schedule.settled.released && !submission.judgement->is_explained)
    return JudgingJob::Kind::explain;
  return std::nullopt;
}

// After a team's turn, its other submissions wait behind all that were submitted before that turn.
const TeamSubmission* JudgingQueue::choose(const ContestState& state) const {
  const TeamSubmission* best = nullptr;
  std::tuple<JudgingJob::Kind, std::int64_t, std::int64_t> best_place;
  for (const TeamSubmission& one : state.submissions) {
    const auto kind = job_for(one, state.schedule);
    if (!kind || under_way_.contains(one.team)) continue;
    const auto served = served_.find(one.team);
    const Turn last = served == served_.end() ? Turn() : served->second;
    const std::tuple place(*kind, std::max(one.id, last.latest),
                           one.id > last.latest ? 0 : last.number);
    if (best == nullptr || place < best_place) std::tie(best, best_place) = std::pair(&one, place);
  }
  return best;
}

std::optional<JudgingJob> JudgingQueue::take(const ContestState& state) {
  const TeamSubmission* chosen = choose(state);
  if (chosen == nullptr) return std::nullopt;
  under_way_[chosen->team] = chosen->id;
  served_[chosen->team] = {++turns_, std::ssize(state.submissions)};
  return JudgingJob{*job_for(*chosen, state.schedule), *chosen};
}

bool JudgingQueue::is_under_way(const TeamSubmission& submission) const {
  const auto found = under_way_.find(submission.team);
  return found != under_way_.end() && found->second == submission.id;
}

}  // namespace nonet::contest
