#pragma once

#include "reference/sudoku/units.hpp"

namespace nonet::sudoku {

// The units that lack one of the digits 1 to 9.
UnitSet broken_units(const Grid& grid);

inline bool is_valid(const Grid& grid) { return broken_units(grid) == 0; }

// A digit that one unit holds more than once.
struct Clash {
  int unit;
  int digit;
  std::vector<int> cells;
};

// Every clash of a grid, by unit and then by digit.
std::vector<Clash> find_clashes(const Grid& grid);

}  // namespace nonet::sudoku
