#pragma once

#include "reference/sudoku/random.hpp"
#include "reference/sudoku/units.hpp"

namespace nonet::suite {

using sudoku::Random;

struct Case {
  std::string name;
  sudoku::Grid grid;
};

inline constexpr std::array<std::string_view, 6> group_names = {"valid", "rows",       "columns",
                                                                "boxes", "duplicates", "complete"};

// The cases of one group. The seed chooses the digits; the names, and the units that each case
// breaks, are the same for every seed. Throws InputError for a name not in group_names.
std::vector<Case> generate_group(std::string_view name, std::uint64_t seed);

// One grid for each cycle.
std::vector<Case> complete_cases(Random& random);

// "r1-r2-b1-b4"
std::string units_label(sudoku::UnitSet units);

// Row r, column c holds (c + shift[r]) % 9 + 1.
sudoku::Grid shifted_rows(const std::array<int, sudoku::side>& shift);

}  // namespace nonet::suite
