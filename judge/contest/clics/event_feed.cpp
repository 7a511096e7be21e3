#include "judge/contest/clics/event_feed.hpp"

#include <nlohmann/json.hpp>

namespace nonet::contest::clics {
namespace {

constexpr size_t feed_piece_size = 32 << 10;

std::string notification(std::string_view type, const Json& id, const Json& data) {
  return json_text({{"type", type}, {"id", id}, {"data", data}}, -1);
}

}  // namespace

void EventFeed::append_if_changed(std::string_view type, const Json& data, std::string& lines) {
  const Json id = type == "contest" || type == "state" ? Json() : data.at("id");
  const std::string line = notification(type, id, data);
  const size_t hash = std::hash<std::string>()(line);
  if (std::exchange(sent_hashes_[std::string(type) + id.dump()], hash) != hash) lines += line;
}

void EventFeed::append_teams(const View& view, std::string& lines) {
  const auto of_jury = view.state.team_revisions.find(std::string(jury_role));
  const std::pair revision(view.state.common_revision,
                           of_jury == view.state.team_revisions.end() ? 0 : of_jury->second);
  if (std::exchange(teams_revision_, revision) == revision) return;
  std::set<std::string> gone = std::exchange(teams_, {});
  for (const Json& team : view.teams()) {
    append_if_changed("teams", team, lines);
    gone.erase(*teams_.insert(team.at("id").get<std::string>()).first);
  }
  for (const std::string& id : gone) {
    lines += notification("teams", id, nullptr);
    sent_hashes_.erase("teams" + Json(id).dump());
  }
}

// The ICPC resolver takes the best score among a team's solved judgements. So under ioi, each
// judgement here has the team's running score, and counts as solved if it earned points.
void EventFeed::append_submissions(const View& view, std::string& lines) {
  const bool is_scored = view.config.scoring == Scoring::ioi;
  const std::vector<double> scores =
      is_scored
          ? running_scores(view.config, view.state, view.viewer, view.problem_set.combine_groups())
          : std::vector<double>(view.state.submissions.size());
  submissions_.resize(view.state.submissions.size());
  for (const TeamSubmission& one : view.state.submissions) {
    if (lines.size() >= feed_piece_size) return;
    const Told next{view.sees(one) ? std::optional(view.contest_time(one)) : std::nullopt,
                    view.judgement_id(one), scores[one.id - 1]};
    const Told told = std::exchange(submissions_[one.id - 1], next);
    if (told.judgement != next.judgement && !told.judgement.empty())
      lines += notification("judgements", told.judgement, nullptr);
    if (told.contest_time != next.contest_time) {
      lines += notification("submissions", std::to_string(one.id),
                            next.contest_time ? view.submission(one) : Json());
    }
    if (next.judgement.empty() || (told.judgement == next.judgement && told.score == next.score))
      continue;
    Json judgement = view.judgement(one);
    if (is_scored && !one.is_pending()) {
      judgement["score"] = json_number(next.score);
      if (one.judgement->score > 0 && !grading::passes(one.judgement->verdict))
        judgement["judgement_type_id"] = partly_accepted;
    }
    lines += notification("judgements", next.judgement, judgement);
  }
}

std::string EventFeed::next(const View& view) {
  const std::pair moment(view.state.revision,
                         view.state.schedule_of(view.viewer.team).phase(view.time));
  if (has_ended_ || caught_up_ == moment) return "";
  std::string lines;
  append_if_changed("contest", view.contest(), lines);
  for (const Collection& collection : std::span(collections).first(3)) {
    for (const Json& item : (view.*collection.items)())
      append_if_changed(collection.name, item, lines);
  }
  append_teams(view, lines);
  // The state that ends the updates must be the last line.
  const Json state = view.contest_state();
  Json so_far = state;
  so_far["end_of_updates"] = nullptr;
  append_if_changed("state", so_far, lines);
  append_submissions(view, lines);
  if (lines.size() >= feed_piece_size) return lines;
  append_if_changed("state", state, lines);
  has_ended_ = state != so_far;
  caught_up_ = moment;
  return lines;
}

}  // namespace nonet::contest::clics
