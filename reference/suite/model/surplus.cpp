#include "reference/suite/model/surplus.hpp"

#include "reference/sudoku/units.hpp"

namespace nonet::suite {
namespace {

void collect_surpluses(Surplus& surplus, int index, int cells_left, std::vector<Surplus>& found) {
  if (index == sudoku::side - 1) {
    surplus[index] = cells_left - 1;
    if (surplus != Surplus{}) found.push_back(surplus);
    return;
  }
  for (int count = 0; count <= cells_left; ++count) {
    surplus[index] = count - 1;
    collect_surpluses(surplus, index + 1, cells_left - count, found);
  }
}

}  // namespace

Digits digits_of(const sudoku::Grid& grid, int unit) {
  Digits digits{};
  for (int position = 0; position < sudoku::side; ++position) {
    digits[position] = grid[sudoku::unit_cells[unit][position]];
  }
  return digits;
}

Surplus surplus_of(const Digits& digits) {
  Surplus surplus{};
  surplus.fill(-1);
  for (const int digit : digits) ++surplus[digit - 1];
  return surplus;
}

Digits sorted_digits(const Surplus& surplus) {
  Digits digits{};
  int position = 0;
  for (const std::uint8_t digit : one_to_nine) {
    for (int copy = 0; copy <= surplus[digit - 1]; ++copy) digits[position++] = digit;
  }
  return digits;
}

Surplus negated(Surplus surplus) {
  for (int& count : surplus) count = -count;
  return surplus;
}

Surplus exchange(int repeated, int absent) {
  Surplus surplus{};
  surplus[repeated - 1] = 1;
  surplus[absent - 1] = -1;
  return surplus;
}

const std::vector<Surplus>& all_surpluses() {
  static const std::vector<Surplus> surpluses = [] {
    std::vector<Surplus> found;
    Surplus surplus{};
    collect_surpluses(surplus, 0, sudoku::side, found);
    return found;
  }();
  return surpluses;
}

sudoku::Grid relabelled(sudoku::Grid grid, const Digits& labels) {
  for (std::uint8_t& digit : grid) digit = labels[digit - 1];
  return grid;
}

sudoku::Grid transposed(const sudoku::Grid& grid) {
  sudoku::Grid result{};
  for (int cell = 0; cell < sudoku::cell_count; ++cell) {
    result[sudoku::cell_at(sudoku::column_of(cell), sudoku::row_of(cell))] = grid[cell];
  }
  return result;
}

}  // namespace nonet::suite
