#pragma once

#include "reference/suite/cases/groups.hpp"

namespace nonet::suite {

// Grids that get past weak tests.
std::vector<Case> duplicate_cases(Random& random);

}  // namespace nonet::suite
