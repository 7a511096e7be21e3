#include "reference/techniques/levels.hpp"

#include "reference/techniques/rules/almost_locked_rules.hpp"
#include "reference/techniques/rules/fish.hpp"
#include "reference/techniques/rules/locked_candidates.hpp"
#include "reference/techniques/rules/medusa.hpp"
#include "reference/techniques/rules/singles.hpp"
#include "reference/techniques/rules/subsets.hpp"
#include "reference/techniques/rules/wings.hpp"

namespace nonet::techniques {
namespace {

template <Found (*find)(const Board&, int), int size>
Found of_size(const Board& board) {
  return find(board, size);
}

constexpr std::array<Technique, 18> ordered_techniques = {{
    {"naked-single", "Naked single", Level::easy, naked_single},
    {"hidden-single", "Hidden single", Level::easy, hidden_single},
    {"pointing", "Pointing", Level::medium, pointing},
    {"claiming", "Claiming", Level::medium, claiming},
    {"naked-pair", "Naked pair", Level::medium, of_size<naked_subset, 2>},
    {"hidden-pair", "Hidden pair", Level::medium, of_size<hidden_subset, 2>},
    {"naked-triple", "Naked triple", Level::medium, of_size<naked_subset, 3>},
    {"hidden-triple", "Hidden triple", Level::medium, of_size<hidden_subset, 3>},
    {"naked-quad", "Naked quad", Level::medium, of_size<naked_subset, 4>},
    {"hidden-quad", "Hidden quad", Level::medium, of_size<hidden_subset, 4>},
    {"x-wing", "X-wing", Level::hard, of_size<fish, 2>},
    {"swordfish", "Swordfish", Level::hard, of_size<fish, 3>},
    {"jellyfish", "Jellyfish", Level::hard, of_size<fish, 4>},
    {"xy-wing", "XY-wing", Level::hard, xy_wing},
    {"xyz-wing", "XYZ-wing", Level::hard, xyz_wing},
    {"medusa-3d", "3D Medusa", Level::expert, medusa},
    {"als-xz", "ALS-XZ", Level::expert, als_xz},
    {"als-xy-wing", "ALS-XY-wing", Level::expert, als_xy_wing},
}};

}  // namespace

std::span<const Technique> techniques_in_order() { return ordered_techniques; }

Found next_step(const Board& board, Level ceiling) {
  if (board.open_cells().empty()) return std::nullopt;
  for (const Technique& technique : ordered_techniques) {
    if (technique.level > ceiling) break;
    if (Found step = technique.find(board)) {
      step->technique = &technique;
      return step;
    }
  }
  return std::nullopt;
}

Level Path::level() const {
  if (!solved) return Level::extreme;
  return hardest == nullptr ? Level::easy : hardest->level;
}

Path find_path(const sudoku::Grid& puzzle, Level ceiling) {
  Path path;
  Board board(puzzle);
  while (Found step = next_step(board, ceiling)) {
    step->apply_to(board);
    if (path.hardest == nullptr || step->technique > path.hardest) path.hardest = step->technique;
    path.steps.push_back(std::move(*step));
  }
  path.solved = board.open_cells().empty();
  return path;
}

sudoku::Grid random_puzzle_at(Level level, sudoku::Random& random, sudoku::Symmetry symmetry) {
  // With as few givens as possible, even singles are hard for a beginner to find.
  const int fewest_givens = level == Level::easy ? 36 : 0;
  for (;;) {
    const sudoku::Grid puzzle = sudoku::random_puzzle(random, symmetry, fewest_givens);
    if (find_path(puzzle, level).level() == level) return puzzle;
  }
}

}  // namespace nonet::techniques
