#pragma once

#include "reference/sudoku/grid.hpp"
#include "reference/sudoku/random.hpp"

namespace nonet::sudoku {

// How the pattern of givens maps onto itself.
enum class Symmetry : std::uint8_t { none, half_turn, quarter_turn, mirror, diagonal };
inline constexpr std::array<std::string_view, 5> symmetry_names = {
    "none", "half-turn", "quarter-turn", "mirror", "diagonal"};

// Where a symmetry takes a cell.
int image_of(int cell, Symmetry symmetry);

Grid random_solution(Random& random);

// A puzzle with exactly one solution. Givens are taken out of a random solution for as long as the
// solution stays unique, the symmetry holds and at least `fewest_givens` remain.
Grid random_puzzle(Random& random, Symmetry symmetry = Symmetry::none, int fewest_givens = 0);

}  // namespace nonet::sudoku
