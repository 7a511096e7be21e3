#pragma once

#include "reference/suite/model/weak_tests.hpp"

namespace nonet::suite {

// suite_tests(), and other mistakes that the explainer can name.
const std::vector<UnitTest>& known_tests();

}  // namespace nonet::suite
