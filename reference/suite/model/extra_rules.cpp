#include "reference/suite/model/extra_rules.hpp"

#include <algorithm>

namespace nonet::suite {

bool ExtraRule::digits_differ(const sudoku::Grid& grid) const {
  return std::all_of(regions.begin(), regions.end(), [&](const sudoku::UnitCells& region) {
    unsigned seen = 0;
    for (const int cell : region) seen |= 1U << (grid[cell] - 1);
    return seen == (1U << sudoku::side) - 1;
  });
}

bool ExtraRule::sums_are_45(const sudoku::Grid& grid) const {
  return std::all_of(regions.begin(), regions.end(), [&](const sudoku::UnitCells& region) {
    int sum = 0;
    for (const int cell : region) sum += grid[cell];
    return sum == 45;
  });
}

const std::vector<ExtraRule>& extra_rules() {
  static const std::vector<ExtraRule> rules = [] {
    sudoku::UnitCells falling{};
    sudoku::UnitCells rising{};
    std::vector<sudoku::UnitCells> scattered(sudoku::side);
    for (int index = 0; index < sudoku::side; ++index) {
      falling[index] = sudoku::cell_at(index, index);
      rising[index] = sudoku::cell_at(index, sudoku::side - 1 - index);
      const sudoku::UnitCells& box = sudoku::unit_cells[sudoku::unit_of(sudoku::Kind::box, index)];
      for (int position = 0; position < sudoku::side; ++position) {
        scattered[position][index] = box[position];
      }
    }
    return std::vector<ExtraRule>{
        {"both-diagonals", "each of the two diagonals", {falling, rising}},
        {"main-diagonal", "the diagonal from top left to bottom right", {falling}},
        {"other-diagonal", "the diagonal from top right to bottom left", {rising}},
        {"scattered-boxes", "each set of cells with the same row % 3 and column % 3", scattered}};
  }();
  return rules;
}

}  // namespace nonet::suite
