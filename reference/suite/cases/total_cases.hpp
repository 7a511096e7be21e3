#pragma once

#include "reference/suite/cases/groups.hpp"
#include "reference/suite/model/totals.hpp"

namespace nonet::suite {

// Grids that get past each of total_tests(): in every kind of unit alone if some grid does, and
// otherwise in all three together if some grid does that.
std::vector<Case> total_cases(Random& random);

// The broken units that the test accepts, in ascending order.
std::vector<Surplus> surpluses_passing(const TotalTest& test);

}  // namespace nonet::suite
