#pragma once

#include "reference/sudoku/units.hpp"

namespace nonet::suite {

// A rule that Sudoku does not have, but that programs enforce by mistake.
struct ExtraRule {
  std::string_view name;
  std::string_view subject;  // "each of the two diagonals"
  std::vector<sudoku::UnitCells> regions;

  bool digits_differ(const sudoku::Grid& grid) const;
  bool sums_are_45(const sudoku::Grid& grid) const;
};

const std::vector<ExtraRule>& extra_rules();

}  // namespace nonet::suite
