#include "judge/contest/scoreboard/scoreboard.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/contest/clics/objects.hpp"
#include "judge/contest/store/assets.hpp"
#include "judge/page/page.hpp"

namespace nonet::contest {
namespace {

constexpr std::string_view rows_mark = "<!--rows-->";
constexpr auto stream_lag = std::chrono::milliseconds(250);

Json icpc_cell_values(const Cell& cell) {
  const std::string tries = cell.tries == 1 ? "1 try" : fmt::format("{} tries", cell.tries);
  if (cell.is_solved) {
    return {{"tone", cell.is_first ? "solved first" : "solved"},
            {"words", cell.is_first ? "first to solve, minute" : "solved, minute"},
            {"figure", std::to_string(cell.time / std::chrono::minutes(1))},
            {"note", cell.pending > 0 ? fmt::format("{} + {}", cell.tries, cell.pending) : tries}};
  }
  if (cell.pending == 0) {
    return {{"tone", "failed"}, {"words", "not solved"}, {"figure", "×"}, {"note", tries}};
  }
  return {{"tone", "pending"},
          {"words", "pending"},
          {"figure", "?"},
          {"note", cell.tries > 0      ? fmt::format("{} + {}", cell.tries, cell.pending)
                   : cell.pending == 1 ? "1 try"
                                       : fmt::format("{} tries", cell.pending)}};
}

Json ioi_cell_values(const Cell& cell, double most) {
  const bool is_full = cell.score > 0 && cell.score >= most - 0.005;
  if (cell.pending > 0 && !is_full) {
    return {{"tone", "pending"},
            {"words", "pending"},
            {"figure", cell.tries > 0 ? points_text(cell.score) + "?" : "?"},
            {"note", fmt::format("{} + {}", cell.tries, cell.pending)}};
  }
  return {{"tone", is_full          ? "solved"
                   : cell.score > 0 ? "partial"
                                    : "failed"},
          {"words", "points"},
          {"figure", points_text(cell.score)},
          {"note", cell.tries == 1 ? "1 try" : fmt::format("{} tries", cell.tries)}};
}

}  // namespace

Json balloon_values(const ListedProblem& problem) {
  const auto part = [&](size_t at) { return std::stoi(problem.colour.substr(at, 2), nullptr, 16); };
  const bool is_light = 299 * part(1) + 587 * part(3) + 114 * part(5) > 145'000;
  return {{"label", problem.label},
          {"colour", problem.colour},
          {"ink", is_light ? "#111" : "#fff"},
          {"is_long", problem.label.size() > 2}};
}

std::shared_ptr<const Scoreboard> ScoreboardCache::of(const ContestState& state, Instant time) {
  const std::scoped_lock lock(mutex_);
  time_ = std::max(time_, time);
  const Phase phase = state.schedule.phase(time_);
  if (state.revision > revision_ || (state.revision == revision_ && phase != phase_)) {
    const Schedule& schedule = state.schedule;
    show(viewer_.sees_problems(schedule, time_) ? problem_set_.all() : decltype(shown_)());
    const bool is_frozen = schedule.freeze() && schedule.hides(time_);
    board_ = make(standings(config_, state, viewer_, problem_set_.combine_groups()),
                  is_frozen ? clock_text(schedule.elapsed(*schedule.freeze())) : "");
    made_ = Clock::now();
    phase_ = phase;
    revision_ = state.revision;
  }
  return board_;
}

std::string ScoreboardCache::draw(std::vector<ScoreboardRow> rows, std::string_view current) {
  const std::scoped_lock lock(mutex_);
  show(problem_set_.all());
  return *make(std::move(rows), "", current)->html;
}

void ScoreboardCache::show(std::vector<std::shared_ptr<const ContestProblem>> problems) {
  if (problems == shown_) return;
  cells_.clear();
  for (auto& [team, known] : rendered_) known.row.cells.clear();
  shown_ = std::move(problems);
}

std::string ScoreboardCache::recent_version(const ContestState& state, Instant time,
                                            const web::ChangeNotifier& notifier) {
  if (const std::scoped_lock lock(mutex_);
      board_ && state.revision > revision_ && since(made_) < stream_lag) {
    notifier.notify();
    return board_->version;
  }
  return of(state, time)->version;
}

const std::string& ScoreboardCache::cell_html(const Cell& cell, size_t problem) {
  // Cells that look the same share their HTML.
  const bool is_icpc = config_.scoring == Scoring::icpc;
  Cell shown = cell;
  if (!is_icpc) shown.time = {};
  std::string& html = cells_[{is_icpc ? 0 : problem, shown}];
  if (html.empty()) {
    const Json values = cell.tries + cell.pending == 0 ? Json::object()
                        : is_icpc                      ? icpc_cell_values(cell)
                                  : ioi_cell_values(cell, shown_[problem]->model.max_score());
    html = trim(page::render(embedded::contest_assets(), "board_cell", values));
  }
  return html;
}

const ScoreboardCache::RenderedRow& ScoreboardCache::rendered(ScoreboardRow row) {
  row.rank = 0;
  row.cells.resize(shown_.size());
  RenderedRow& known = rendered_[row.team.id];
  if (known.row == row) return known;
  if (known.row.team != row.team) {
    known.heading = page::render(embedded::contest_assets(), "board_team",
                                 {{"name", row.team.name}, {"affiliation", row.team.affiliation}});
  }
  known.html = fmt::format(R"({}<td class="total">{}</td>)", known.heading, points_text(row.score));
  if (config_.scoring == Scoring::icpc) {
    known.html += fmt::format(R"(<td class="penalty">{}</td>)", row.penalty.count());
  }
  for (size_t at = 0; at < row.cells.size(); ++at) known.html += cell_html(row.cells[at], at);
  known.html += "</tr>\n";
  known.json = trim(json_text(clics::scoreboard_row(config_, row), -1)).substr(1);
  known.row = std::move(row);
  return known;
}

Json ScoreboardCache::table_values(const std::vector<ScoreboardRow>& rows,
                                   const std::string& frozen_at) const {
  Json problems = Json::array();
  for (size_t at = 0; at < shown_.size(); ++at) {
    Json values = balloon_values(shown_[at]->listed);
    values["title"] = shown_[at]->title();
    values["solvers"] = std::to_string(std::ranges::count_if(
        rows, [at](const ScoreboardRow& row) { return row.cells[at].score > 0; }));
    problems.push_back(std::move(values));
  }
  return {{"problems", std::move(problems)},
          {"is_icpc", config_.scoring == Scoring::icpc},
          {"is_jury", viewer_.is_jury},
          {"frozen_at", frozen_at}};
}

// Templates are too slow to run for every row that changes. They render only the parts that can be
// reused.
std::shared_ptr<const Scoreboard> ScoreboardCache::make(std::vector<ScoreboardRow> rows,
                                                        const std::string& frozen_at,
                                                        std::string_view current) {
  Scoreboard board{std::move(rows)};
  const std::string table =
      page::render(embedded::contest_assets(), "board", table_values(board.rows, frozen_at));
  const auto [before, after] = cut(table, rows_mark);
  std::string html(before);
  std::string json = "[";
  for (const ScoreboardRow& row : board.rows) {
    const RenderedRow& known = rendered(row);
    html += fmt::format(R"(<tr id="team-{}" class="place-{}{}"><td class="rank"><b>{}</b></td>)",
                        row.team.id, row.score > 0 ? row.rank : 0,
                        row.team.id == current ? " current" : "", row.rank);
    html += known.html;
    json += fmt::format(R"({}{{"rank":{},)", json.size() > 1 ? "," : "", row.rank);
    json += known.json;
  }
  html += after;
  board.version = fmt::format("{:x}", std::hash<std::string>()(html));
  board.html = std::make_shared<std::string>(std::move(html));
  board.json_rows = std::make_shared<std::string>(std::move(json) + "]}\n");
  return std::make_shared<Scoreboard>(std::move(board));
}

}  // namespace nonet::contest
