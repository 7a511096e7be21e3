#pragma once

#include "reference/sudoku/units.hpp"

namespace nonet::suite {

// The units are the edges of a graph on the three bands, the three stacks and a ground: a row leads
// from the ground to its band, a box from its band to its stack, a column from its stack to the
// ground. In any grid, a digit's surplus in each unit is a flow on this graph, so the broken units
// contain a cycle. docs/sudoku-suite.md has the proof.
struct Cycle {
  sudoku::UnitSet units;
  sudoku::UnitSet backward;  // those that a walk round the cycle crosses against their direction
};

// Every simple cycle, once, shortest first.
const std::vector<Cycle>& all_cycles();

// Those that use only `units`. Leaving `units` unchecked is harmless exactly when there are none.
std::vector<Cycle> cycles_within(sudoku::UnitSet units);

}  // namespace nonet::suite
