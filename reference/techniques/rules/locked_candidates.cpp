// Locked candidates: all of a digit's places in one unit lie in a second, so the rest of the second
// loses it. It is called pointing if the first unit is a box, and claiming if it is a row or
// column.

#include "reference/techniques/rules/locked_candidates.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"

namespace nonet::techniques {
namespace {

Found locked_candidates(const Board& board, bool from_box) {
  for (int unit = 0; unit < unit_count; ++unit) {
    if ((sudoku::kind_of(unit) == sudoku::Kind::box) != from_box) continue;
    for (const int digit : all_digits) {
      const Cells places = board.places(digit, unit);
      if (places.size() < 2) continue;
      for (const int other : sudoku::units_at(places.first())) {
        const Cells eliminated = board.places(digit, other) - places;
        if (!places.within(cells_in[other]) || eliminated.empty()) continue;
        return Step{.remove = board.marks_in(eliminated, {digit}),
                    .reason = fmt::format(
                        "In {0}, {1} fits only in {2}, which lie in {3}. So the {1} of {3} is one "
                        "of those.",
                        sudoku::unit_name(unit), digit, say(places), sudoku::unit_name(other)),
                    .groups = {board.marks_in(places, {digit})},
                    .units = {unit, other}};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Found pointing(const Board& board) { return locked_candidates(board, true); }
Found claiming(const Board& board) { return locked_candidates(board, false); }

}  // namespace nonet::techniques
