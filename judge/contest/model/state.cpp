#include "judge/contest/model/state.hpp"

namespace nonet::contest {

void ContestState::note_teams() {
  unranked = {std::string(jury_role)};
  schedule.overtime = {};
  for (const Team& team : teams) {
    if (!team.is_ranked()) unranked.insert(team.id);
    if (!team.is_disqualified)
      schedule.overtime = std::max(schedule.overtime, team.late_start + team.extra_time);
  }
}

Schedule ContestState::schedule_of(std::string_view team) const {
  const Team* found = schedule.overtime == Span() ? nullptr : find_team(team);
  return found == nullptr ? schedule : schedule.for_team(*found);
}

const Team* ContestState::find_team(std::string_view id) const {
  const auto found = std::ranges::find(teams, id, &Team::id);
  return found == teams.end() ? nullptr : &*found;
}

const TeamSubmission* ContestState::find_submission(std::string_view id) const {
  const std::int64_t number = parse_whole(id).value_or(0);
  return number >= 1 && number <= std::ssize(submissions) ? &submissions[number - 1] : nullptr;
}

std::optional<Refusal> why_closed(const ContestState& state, const std::string& team,
                                  Instant time) {
  if (team == jury_role) return std::nullopt;
  const auto closed = [](const char* cause) { return Refusal{Refusal::Code::closed, cause}; };
  if (state.unranked.contains(team) && state.find_team(team)->is_disqualified)
    return closed("the jury has disqualified your team, so it can't submit");
  const Schedule schedule = state.schedule_of(team);
  if (!schedule.has_started(time)) return closed("the contest has not started");
  if (schedule.has_ended(time) || schedule.are_results_out())
    return closed("the contest is over, so nothing can be submitted");
  return std::nullopt;
}

std::optional<Refusal> unfinished_judging(const ContestState& state) {
  const size_t count = std::ranges::count_if(state.submissions, [](const TeamSubmission& one) {
    return one.is_pending() && one.team != jury_role;
  });
  if (count > 0) {
    return Refusal{Refusal::Code::wrong_state,
                   "there is no verdict yet for " + count_of(count, "submission"),
                   "wait for the queue, and decide each JE"};
  }
  if (std::ranges::none_of(state.submissions, &TeamSubmission::rejudge)) return std::nullopt;
  return Refusal{Refusal::Code::wrong_state, "a rejudge is open", "apply it or cancel it first"};
}

bool takes_proposal(const TeamSubmission& submission) {
  return submission.proposal && submission.proposal->counts();
}

}  // namespace nonet::contest
