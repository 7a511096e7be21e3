// XY-wing and XYZ-wing: a pivot sees two cells marked XZ and YZ. The pivot is marked XY, or XYZ.
// Whatever it holds, one of the three cells is a Z.

#include "reference/techniques/rules/wings.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"

namespace nonet::techniques {
namespace {

Found wing_of(const Board& board, int pivot, int left, int right) {
  const Digits shared = board.marks(left) & board.marks(right);
  const Digits ends = (board.marks(left) | board.marks(right)) - shared;
  if (shared.size() != 1 || board.marks(pivot) - shared != ends) return std::nullopt;
  const int z = shared.first();
  const Cells holders = Cells{pivot, left, right} & board.places(z);
  const Cells eliminated = seeing_all(holders) & board.places(z);
  if (eliminated.empty()) return std::nullopt;
  const auto forces = [&](int cell) {
    return fmt::format("If it is {}, {} is {}.", say(board.marks(cell) - shared), say_cell(cell),
                       z);
  };
  return Step{.remove = board.marks_in(eliminated, shared),
              .reason = fmt::format(
                  "{} is {}. {} {} So {} holds {}, and a cell that sees {} cannot.",
                  say_cell(pivot), say(board.marks(pivot), "or"), forces(left), forces(right),
                  say(holders, "or"), z, holders.size() == 2 ? "both" : "all three"),
              .groups = {board.marks_in({pivot}), board.marks_in({left, right})}};
}

Found wing(const Board& board, int pivot_marks) {
  Cells pairs;
  for (const int cell : board.open_cells()) {
    if (board.marks(cell).size() == 2) pairs.add(cell);
  }
  for (const int pivot : board.open_cells()) {
    if (board.marks(pivot).size() != pivot_marks) continue;
    for (const int left : pairs& peers[pivot]) {
      for (const int right : pairs& peers[pivot]) {
        if (right <= left) continue;
        if (Found step = wing_of(board, pivot, left, right)) return step;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Found xy_wing(const Board& board) { return wing(board, 2); }
Found xyz_wing(const Board& board) { return wing(board, 3); }

}  // namespace nonet::techniques
