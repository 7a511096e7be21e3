#include "reference/sudoku/generate.hpp"

#include <numeric>

#include "reference/sudoku/solve.hpp"
#include "reference/sudoku/units.hpp"

namespace nonet::sudoku {
namespace {

using UsedDigits = std::array<unsigned, unit_count>;

bool fill_from(int cell, Grid& grid, UsedDigits& used, Random& random) {
  if (cell == cell_count) return true;
  const auto [row, column, box] = units_at(cell);
  std::array<std::uint8_t, side> choices{};
  int count = 0;
  for (int digit = 1; digit <= side; ++digit) {
    choices[count] = digit;
    count += ~(used[row] | used[column] | used[box]) >> digit & 1;
  }
  for (; count > 0; --count) {
    grid[cell] = std::exchange(choices[random.below(count)], +choices[count - 1]);
    for (const int unit : units_at(cell)) used[unit] ^= 1U << grid[cell];
    if (fill_from(cell + 1, grid, used, random)) return true;
    for (const int unit : units_at(cell)) used[unit] ^= 1U << grid[cell];
  }
  return false;
}

}  // namespace

int image_of(int cell, Symmetry symmetry) {
  const int row = row_of(cell);
  const int column = column_of(cell);
  constexpr int last = side - 1;
  switch (symmetry) {
    case Symmetry::half_turn: return cell_at(last - row, last - column);
    case Symmetry::quarter_turn: return cell_at(column, last - row);
    case Symmetry::mirror: return cell_at(row, last - column);
    case Symmetry::diagonal: return cell_at(column, row);
    case Symmetry::none: break;
  }
  return cell;
}

Grid random_solution(Random& random) {
  Grid grid{};
  UsedDigits used{};
  fill_from(0, grid, used, random);
  return grid;
}

Grid random_puzzle(Random& random, Symmetry symmetry, int fewest_givens) {
  Grid puzzle = random_solution(random);
  std::array<std::uint8_t, cell_count> order{};
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  std::array<bool, cell_count> tried{};
  int givens = cell_count;
  for (const int first : order) {
    Grid thinner = puzzle;
    int left = givens;
    for (int cell = first; !tried[cell]; cell = image_of(cell, symmetry)) {
      tried[cell] = true;
      thinner[cell] = 0;
      --left;
    }
    if (left < givens && left >= fewest_givens && solve(thinner).solutions == Solutions::one) {
      puzzle = thinner;
      givens = left;
    }
  }
  return puzzle;
}

}  // namespace nonet::sudoku
