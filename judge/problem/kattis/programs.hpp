#pragma once

#include "judge/problem/kattis/partial_package.hpp"

namespace nonet::problem::kattis {

// Reads the validators, and the files that the package adds to submissions.
void read_programs(PartialPackage& partial, bool is_custom, bool is_interactive);

}  // namespace nonet::problem::kattis
