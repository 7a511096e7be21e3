#include "judge/contest/model/state.hpp"

namespace nonet::contest {

const Team* ContestState::find_team(std::string_view id) const {
  const auto found = std::ranges::find(teams, id, &Team::id);
  return found == teams.end() ? nullptr : &*found;
}

const TeamSubmission* ContestState::find_submission(std::string_view id) const {
  const std::int64_t number = parse_whole(id).value_or(0);
  return number >= 1 && number <= std::ssize(submissions) ? &submissions[number - 1] : nullptr;
}

bool takes_proposal(const TeamSubmission& submission) {
  return submission.proposal && submission.proposal->counts();
}

}  // namespace nonet::contest
