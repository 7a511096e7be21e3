#include "judge/contest/scoreboard/exports.hpp"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/csv.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/store/assets.hpp"
#include "judge/page/page.hpp"

namespace nonet::contest {
namespace {

constexpr size_t charted_teams = 10;
// The size of the chart's plot area in standings.html.
constexpr double plot_width = 900;
constexpr double plot_height = 300;

// The least of `steps`, or of their multiples by ten, that divides `range` into at most 8 parts.
double tick_step(double range, std::initializer_list<double> steps) {
  for (double scale = 1;; scale *= 10) {
    for (const double step : steps) {
      if (range <= 8 * step * scale) return step * scale;
    }
  }
}

Json chart_values(const Schedule& schedule, const std::vector<ScoreboardRow>& rows) {
  if (rows.empty() || rows.front().score == 0) return false;
  const double length = std::max(seconds(schedule.duration()), 1.0);
  const double step = tick_step(rows.front().score, {1, 2, 5});
  const int levels = static_cast<int>(std::ceil(rows.front().score / step));
  const auto x = [&](double time) { return std::round(time / length * plot_width); };
  const auto y = [&](double score) {
    return std::round(plot_height * (1 - score / step / levels));
  };
  Json chart;
  for (int level = 0; level <= levels; ++level) {
    chart["levels"].push_back(
        {{"y", json_number(y(level * step))}, {"text", points_text(level * step)}});
  }
  const auto tick_seconds =
      std::llround(tick_step(length, {1, 5, 15, 60, 300, 900, 1800, 3600, 14400, 86400}));
  for (std::chrono::seconds time{}; seconds(time) <= length;
       time += std::chrono::seconds(tick_seconds)) {
    chart["times"].push_back({{"x", json_number(x(seconds(time)))}, {"text", clock_text(time)}});
  }
  const size_t count = std::min<size_t>(
      charted_teams,
      std::ranges::count_if(rows, [](const ScoreboardRow& row) { return row.score > 0; }));
  for (size_t at = 0; at < count; ++at) {
    // The lines are slightly apart, so that equal scores don't hide each other.
    const double shift = 1.25 * (static_cast<double>(at) - static_cast<double>(count - 1) / 2);
    std::string path = fmt::format("M0 {}", y(0));
    for (const ScoreChange& gain : rows[at].gains) {
      path += fmt::format("H{}V{}", x(seconds(gain.time)), y(gain.total) + shift);
    }
    chart["lines"].push_back({{"number", at + 1},
                              {"name", rows[at].team.name},
                              {"path", path + fmt::format("H{}", plot_width)}});
  }
  return chart;
}

}  // namespace

std::string standings_csv(const ContestConfig& config, const std::vector<ScoreboardRow>& rows) {
  const bool is_icpc = config.scoring == Scoring::icpc;
  Words cells{"rank", "user", "name", "affiliation", is_icpc ? "solved" : "score"};
  if (is_icpc) cells.emplace_back("penalty");
  for (const ListedProblem& problem : config.problems) {
    cells.push_back(problem.label + (is_icpc ? "_minute" : "_score"));
    cells.push_back(problem.label + "_tries");
  }
  std::string text = std::string(byte_order_mark) + csv_row(cells);  // or Excel misreads names
  for (const ScoreboardRow& row : rows) {
    cells = {std::to_string(row.rank), row.team.id, row.team.name, row.team.affiliation,
             points_text(row.score)};
    if (is_icpc) cells.push_back(std::to_string(row.penalty.count()));
    for (const Cell& cell : row.cells) {
      const std::string minute = std::to_string(cell.time / std::chrono::minutes(1));
      cells.push_back(!is_icpc ? points_text(cell.score) : cell.is_solved ? minute : "");
      cells.push_back(std::to_string(cell.tries));
    }
    text += csv_row(cells);
  }
  return text;
}

std::string standings_html(const ContestConfig& config, const Schedule& schedule,
                           const Scoreboard& board) {
  const Assets& assets = embedded::contest_assets();
  const std::string styles =
      fmt::format("{}{}", page::style_sheet(), assets.at("static/contest.css"));
  return page::render(
      assets, "standings",
      {{"contest", config.title},
       {"is_final", schedule.settled.finalised.has_value()},
       {"day", schedule.start() ? format_time("%Y-%m-%d", *schedule.start(), Zone::local()) : ""},
       {"styles", styles},
       {"board", *board.html},
       {"chart", chart_values(schedule, board.rows)}});
}

}  // namespace nonet::contest
