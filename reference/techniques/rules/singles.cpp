// Range checking: a cell with one mark left.

#include "reference/techniques/rules/singles.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"

namespace nonet::techniques {

Found naked_single(const Board& board) {
  for (const int cell : board.open_cells()) {
    if (board.marks(cell).size() != 1) continue;
    const Mark mark{cell, board.marks(cell).first()};
    Digits unseen = all_digits - board.marks(cell);
    Marks seen;
    for (const int peer : peers[cell] - board.open_cells()) {
      const int digit = board.grid()[peer];
      if (unseen.has(digit)) seen.push_back({peer, digit});
      unseen -= Digits{digit};
    }
    const std::string why =
        unseen.empty() ? "its row, column and box already hold every other digit"
                       : fmt::format(
                             "earlier steps ruled out {}, and its row, column and box hold "
                             "the rest",
                             say(unseen));
    const auto [row, column, box] = sudoku::units_at(cell);
    return Step{
        .place = {mark},
        .reason = fmt::format("Only {} fits in {}: {}.", mark.digit, sudoku::cell_name(cell), why),
        .groups = {seen},
        .units = {row, column, box}};
  }
  return std::nullopt;
}

// Cross-hatching: a digit with one place left in a unit.
namespace {

Step hidden_single_step(const Board& board, Mark mark, int unit) {
  Cells others = (cells_in[unit] & board.open_cells()) - Cells{mark.cell};
  Marks blockers;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (board.grid()[cell] != mark.digit || !peers[cell].meets(others)) continue;
    blockers.push_back({cell, mark.digit});
    others -= peers[cell];
  }
  std::string reason = fmt::format("In {}, {} fits only in {}.", sudoku::unit_name(unit),
                                   mark.digit, sudoku::cell_name(mark.cell));
  if (!others.empty()) reason += fmt::format(" Earlier steps ruled it out of {}.", say(others));
  if (!blockers.empty()) {
    reason += fmt::format(" Every other empty cell there sees the {} in {}.", mark.digit,
                          say(cells_of(blockers), "or"));
  }
  return {.place = {mark}, .reason = reason, .groups = {blockers}, .units = {unit}};
}

}  // namespace

Found hidden_single(const Board& board) {
  using sudoku::Kind;
  for (const Kind kind : {Kind::box, Kind::row, Kind::column}) {  // easiest to see first
    for (int index = 0; index < side; ++index) {
      const int unit = unit_of(kind, index);
      for (const int digit : all_digits) {
        const Cells places = board.places(digit, unit);
        if (places.size() == 1) return hidden_single_step(board, {places.first(), digit}, unit);
      }
    }
  }
  return std::nullopt;
}

}  // namespace nonet::techniques
