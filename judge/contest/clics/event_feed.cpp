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

void EventFeed::append_submissions(const View& view, std::string& lines) {
  for (const TeamSubmission& one : view.state.submissions) {
    if (lines.size() >= feed_piece_size) return;
    if (one.id > std::ssize(judgements_)) {
      lines += notification("submissions", std::to_string(one.id), view.submission(one));
      judgements_.emplace_back();
    }
    const std::string current = view.judgement_id(one);
    const std::string told = std::exchange(judgements_[one.id - 1], current);
    if (told == current) continue;
    if (!told.empty()) lines += notification("judgements", told, nullptr);
    if (!current.empty()) lines += notification("judgements", current, view.judgement(one));
  }
}

std::string EventFeed::next(const View& view) {
  const std::pair moment(view.state.revision, view.state.schedule.phase(view.time));
  if (has_ended_ || caught_up_ == moment) return "";
  std::string lines;
  append_if_changed("contest", view.contest(), lines);
  for (const Collection& collection : std::span(collections).first(4)) {
    if (collection.name == "teams" && teams_ == view.state.teams.size()) continue;
    for (const Json& item : (view.*collection.items)())
      append_if_changed(collection.name, item, lines);
  }
  teams_ = view.state.teams.size();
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
