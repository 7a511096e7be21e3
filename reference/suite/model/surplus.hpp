#pragma once

#include <vector>

#include "reference/sudoku/grid.hpp"

namespace nonet::suite {

using Grids = std::vector<sudoku::Grid>;

// The nine digits of a unit, by position.
using Digits = std::array<std::uint8_t, sudoku::side>;
inline constexpr Digits one_to_nine = {1, 2, 3, 4, 5, 6, 7, 8, 9};

Digits digits_of(const sudoku::Grid& grid, int unit);

// A unit's contents in any order: at index digit - 1, how many times the digit occurs, minus one.
// All zero for an intact unit.
using Surplus = std::array<int, sudoku::side>;

Surplus surplus_of(const Digits& digits);
Digits sorted_digits(const Surplus& surplus);
Surplus negated(Surplus surplus);

// One digit twice and another not at all.
Surplus exchange(int repeated, int absent);

// All 24,309 ways in which a unit can be broken, in ascending order.
const std::vector<Surplus>& all_surpluses();

// Replaces each digit d by labels[d - 1].
sudoku::Grid relabelled(sudoku::Grid grid, const Digits& labels);
sudoku::Grid transposed(const sudoku::Grid& grid);

}  // namespace nonet::suite
