#pragma once

#include "judge/contest/judging/problems.hpp"
#include "judge/web/server.hpp"

namespace nonet::contest {

// A scoreboard, ready to send.
struct Scoreboard {
  std::vector<ScoreboardRow> rows;
  std::shared_ptr<const std::string> html;       // the page from <main> on
  std::shared_ptr<const std::string> json_rows;  // the `rows` of CLICS, and the closing brace
  std::string version;  // a hash of the HTML, so it does not reveal frozen verdicts
};

// The scoreboard of one kind of viewer. It is made once for each state, however many ask, and only
// the rows that changed are drawn again. Threads may share it.
class ScoreboardCache {
 public:
  ScoreboardCache(const ContestConfig& config, const ProblemSet& problem_set, Viewer viewer)
      : config_(config), problem_set_(problem_set), viewer_(std::move(viewer)) {}

  // The scoreboard for `state`, or for a later state if that one is cached.
  std::shared_ptr<const Scoreboard> of(const ContestState& state, Instant time);
  // The version for event streams. It may be a moment old, so that a burst of changes does not
  // make a new scoreboard for each one. If it is old, the notifier tells the streams to ask again.
  std::string recent_version(const ContestState& state, Instant time,
                             const web::ChangeNotifier& notifier);

  // The table for rows that are no state's standings, with the row of the team `current` marked.
  std::string draw(std::vector<ScoreboardRow> rows, std::string_view current);

 private:
  struct RenderedRow {
    ScoreboardRow row;  // with no rank
    std::string heading;
    std::string html;
    std::string json;
  };

  std::shared_ptr<const Scoreboard> make(std::vector<ScoreboardRow> rows,
                                         const std::string& frozen_at,
                                         std::string_view current = "");
  void show(std::vector<std::shared_ptr<const ContestProblem>> problems);
  const RenderedRow& rendered(ScoreboardRow row);
  const std::string& cell_html(const Cell& cell, size_t problem);
  Json table_values(const std::vector<ScoreboardRow>& rows, const std::string& frozen_at) const;

  const ContestConfig& config_;
  const ProblemSet& problem_set_;
  Viewer viewer_;
  std::mutex mutex_;
  std::int64_t revision_ = -1;
  Phase phase_ = Phase::waiting;
  Instant time_;
  Clock::time_point made_;
  std::vector<std::shared_ptr<const ContestProblem>> shown_;  // none before the start
  std::shared_ptr<const Scoreboard> board_;
  std::map<std::string, RenderedRow> rendered_;  // by team
  std::map<std::pair<size_t, Cell>, std::string> cells_;
};

// A problem's label and its colour, for the template balloon.html.
Json balloon_values(const ListedProblem& problem);

}  // namespace nonet::contest
