#pragma once

#include "reference/sudoku/random.hpp"
#include "reference/suite/model/cycles.hpp"
#include "reference/suite/model/surplus.hpp"

namespace nonet::suite {

using sudoku::Random;

// What a grid is to be like. The empty blueprint describes every valid grid.
struct Blueprint {
  std::array<Surplus, sudoku::unit_count> surplus{};  // exactly what each unit holds
  sudoku::Grid pinned{};                              // 0 leaves a cell free
  std::vector<sudoku::UnitCells> extra_regions;       // each to hold every digit once
};

// Sends `surplus`, whose entries are -1, 0 or 1, round a cycle, and so breaks exactly its units.
Blueprint break_cycle(Cycle cycle, const Surplus& surplus);

// A random grid to the blueprint, or none if there is none or a bounded search finds none.
std::optional<sudoku::Grid> try_build(const Blueprint& blueprint, Random& random);

// For blueprints known to be possible: searches far longer, then throws std::logic_error.
sudoku::Grid build(const Blueprint& blueprint, Random& random);

}  // namespace nonet::suite
