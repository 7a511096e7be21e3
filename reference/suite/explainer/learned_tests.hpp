#pragma once

#include "reference/suite/explainer/observation.hpp"
#include "reference/suite/model/weak_tests.hpp"

namespace nonet::suite {

// Tests that are fitted to mistakes that no known test describes: "compares every pair of positions
// but these", "checks every digit but these", where "these" are the ones that the program let
// through in some kind of unit. They cost more than any known test.
std::vector<UnitTest> learn_tests(const Observations& observations);

}  // namespace nonet::suite
