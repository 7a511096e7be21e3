// Naked pairs, triples and quads: N cells of a unit with only N digits between them.

#include "reference/techniques/rules/subsets.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"

namespace nonet::techniques {

Found naked_subset(const Board& board, int size) {
  for (int unit = 0; unit < unit_count; ++unit) {
    const Cells open = cells_in[unit] & board.open_cells();
    const auto marks_of = [&](int cell) { return board.marks(cell); };
    const auto use = [&](Cells cells, Digits digits) -> Found {
      const Marks eliminated = board.marks_in(open - cells, digits);
      if (eliminated.empty()) return std::nullopt;
      return Step{
          .remove = eliminated,
          .reason = fmt::format("In {0}, the {1} cells {2} can hold only {3}. They use up "
                                "those {1} digits, so no other cell of {0} can have one.",
                                sudoku::unit_name(unit), say_count(size), say(cells), say(digits)),
          .groups = {board.marks_in(cells)},
          .units = {unit}};
    };
    if (Found step = find_tight_choice(open, size, marks_of, use)) return step;
  }
  return std::nullopt;
}

// Hidden pairs, triples and quads: N digits with only N places between them in a unit.
Found hidden_subset(const Board& board, int size) {
  for (int unit = 0; unit < unit_count; ++unit) {
    const auto places_of = [&](int digit) { return board.places(digit, unit); };
    const auto use = [&](Digits digits, Cells cells) -> Found {
      const Marks eliminated = board.marks_in(cells, all_digits - digits);
      if (eliminated.empty()) return std::nullopt;
      return Step{
          .remove = eliminated,
          .reason = fmt::format("In {0}, the {1} digits {2} fit only in {3}. They fill "
                                "those {1} cells, and leave no room for another digit.",
                                sudoku::unit_name(unit), say_count(size), say(digits), say(cells)),
          .groups = {board.marks_in(cells, digits)},
          .units = {unit}};
    };
    if (Found step = find_tight_choice(all_digits, size, places_of, use)) return step;
  }
  return std::nullopt;
}

}  // namespace nonet::techniques
