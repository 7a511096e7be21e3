#pragma once

#include "reference/suite/cases/groups.hpp"

namespace nonet::suite {

// Valid grids: random ones, regular ones, and ones that obey rules that Sudoku does not have.
std::vector<Case> valid_cases(Random& random);

}  // namespace nonet::suite
