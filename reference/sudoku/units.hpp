#pragma once

#include <vector>

#include "reference/sudoku/grid.hpp"

namespace nonet::sudoku {

// The 27 units are numbered rows first (0 to 8), then columns (9 to 17), then boxes (18 to 26).
// Boxes, and the nine positions within any unit, are in reading order.
inline constexpr int unit_count = 27;

enum class Kind : std::uint8_t { row, column, box };
inline constexpr std::array<Kind, 3> kinds = {Kind::row, Kind::column, Kind::box};

constexpr int unit_of(Kind kind, int index) { return static_cast<int>(kind) * side + index; }
constexpr Kind kind_of(int unit) { return static_cast<Kind>(unit / side); }
constexpr int index_of(int unit) { return unit % side; }

// A set of units, one bit each.
using UnitSet = std::uint32_t;
inline constexpr UnitSet all_units = (1U << unit_count) - 1;
constexpr UnitSet unit_bit(int unit) { return 1U << unit; }
constexpr UnitSet units_of(Kind kind) { return 0x1FFU << unit_of(kind, 0); }
constexpr bool contains(UnitSet units, int unit) { return (units & unit_bit(unit)) != 0; }
std::vector<int> members(UnitSet units);

using UnitCells = std::array<std::uint8_t, side>;
inline constexpr std::array<UnitCells, unit_count> unit_cells = [] {
  std::array<UnitCells, unit_count> cells{};
  for (int index = 0; index < side; ++index) {
    for (int position = 0; position < side; ++position) {
      cells[unit_of(Kind::row, index)][position] = cell_at(index, position);
      cells[unit_of(Kind::column, index)][position] = cell_at(position, index);
      cells[unit_of(Kind::box, index)][position] =
          cell_at(index / 3 * 3 + position / 3, index % 3 * 3 + position % 3);
    }
  }
  return cells;
}();

// The row, the column and the box that hold a cell.
constexpr std::array<int, 3> units_at(int cell) {
  return {unit_of(Kind::row, row_of(cell)), unit_of(Kind::column, column_of(cell)),
          unit_of(Kind::box, box_of(cell))};
}

std::string_view kind_name(Kind kind);    // "box"
std::string_view kind_plural(Kind kind);  // "boxes"
std::string unit_name(int unit);          // "box 5"

}  // namespace nonet::sudoku
