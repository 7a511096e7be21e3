#pragma once

#include "reference/suite/cases/groups.hpp"

namespace nonet::suite {

// Grids that break only units of one kind, so plainly that any one total, or a search for repeats
// with one mistake in it, rejects them all.
std::vector<Case> kind_cases(sudoku::Kind kind, Random& random);

}  // namespace nonet::suite
