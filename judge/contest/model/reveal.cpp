#include "judge/contest/model/reveal.hpp"

namespace nonet::contest {

Reveal::Reveal(std::vector<ScoreboardRow> frozen, const std::vector<ScoreboardRow>& thawed,
               Scoring scoring, std::chrono::minutes penalty)
    : rows_(std::move(frozen)), scoring_(scoring), penalty_(penalty), open_rows_(rows_.size()) {
  for (const ScoreboardRow& row : thawed) true_cells_[row.team.id] = row.cells;
}

void Reveal::add_up(ScoreboardRow& row) const {
  row.score = 0;
  row.penalty = {};
  Span latest{};
  for (const Cell& cell : row.cells) {
    row.score = round_points(row.score + cell.score);
    latest = std::max(latest, cell.time);
    if (cell.is_solved)
      row.penalty +=
          std::chrono::floor<std::chrono::minutes>(cell.time) + penalty_ * (cell.tries - 1);
  }
  if (row.score > 0) row.gains = {{latest, row.score}};
}

std::optional<Reveal::Shown> Reveal::step() {
  const auto row = rows_.begin() + static_cast<std::ptrdiff_t>(open_rows_) - 1;
  const auto [cell, true_cell] = std::ranges::mismatch(row->cells, true_cells_.at(row->team.id));
  if (cell == row->cells.end()) {
    --open_rows_;
    return std::nullopt;
  }
  Shown shown{row->team.name, static_cast<size_t>(cell - row->cells.begin()),
              true_cell->score > cell->score};
  *cell = *true_cell;
  add_up(*row);
  const auto place = std::partition_point(rows_.begin(), row, [&](const ScoreboardRow& other) {
    return stands_above(other, *row, scoring_);
  });
  shown.place = place - rows_.begin();
  std::rotate(place, row, row + 1);
  return shown;
}

std::vector<ScoreboardRow> Reveal::rows() const {
  std::vector<ScoreboardRow> ranked = rows_;
  assign_ranks(ranked, scoring_);
  return ranked;
}

std::string Reveal::current_team() const {
  return is_finished() ? "" : rows_[open_rows_ - 1].team.id;
}

}  // namespace nonet::contest
