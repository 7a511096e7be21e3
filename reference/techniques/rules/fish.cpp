// Grid analysis (X-wing, swordfish, jellyfish): N rows whose places for a digit lie in only N
// columns, or the other way round.

#include "reference/techniques/rules/fish.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"

namespace nonet::techniques {
namespace {

Cells cells_in_any(Units units) {
  Cells cells;
  for (const int unit : units) cells |= cells_in[unit];
  return cells;
}

Found fish_along(const Board& board, int size, int digit, sudoku::Kind along, sudoku::Kind across) {
  Units lines;
  std::array<Units, unit_count> crossings;
  for (const int cell : board.places(digit)) {
    const auto units = sudoku::units_at(cell);
    const int line = units[static_cast<int>(along)];
    lines.add(line);
    crossings[line].add(units[static_cast<int>(across)]);
  }
  const auto use = [&](Units base, Units cover) -> Found {
    const Cells eliminated = (cells_in_any(cover) - cells_in_any(base)) & board.places(digit);
    if (eliminated.empty()) return std::nullopt;
    return Step{
        .remove = board.marks_in(eliminated, {digit}),
        .reason = fmt::format("In {0}, {1} fits only in {2}. Each of those {3} needs its own "
                              "{1}, so between them they take the {1}s of those {4} {5}.",
                              say(base), digit, say(cover), kind_plural(along), say_count(size),
                              kind_plural(across)),
        .groups = {board.marks_in(cells_in_any(base), {digit})},
        .units = base};
  };
  const auto crossings_of = [&](int line) { return crossings[line]; };
  return find_tight_choice(lines, size, crossings_of, use);
}

}  // namespace

Found fish(const Board& board, int size) {
  using sudoku::Kind;
  for (const int digit : all_digits) {
    if (Found step = fish_along(board, size, digit, Kind::row, Kind::column)) return step;
    if (Found step = fish_along(board, size, digit, Kind::column, Kind::row)) return step;
  }
  return std::nullopt;
}

}  // namespace nonet::techniques
