#pragma once

#include "reference/sudoku/units.hpp"

namespace nonet::suite {

// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

// "row 9 and boxes 2, 3 and 4"
std::string listed_units(sudoku::UnitSet units);

// The kinds that `units` touches: "rows and boxes"
std::string listed_kinds(sudoku::UnitSet units);

}  // namespace nonet::suite
