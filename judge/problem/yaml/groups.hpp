#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::problem {

// Whether to read the files that generators write: they may not exist yet.
enum class Generated { read, skip };

// Reads the `groups:` list of `root`, with the cases, into a problem whose other keys are already
// read.
void read_groups(const yaml::Node& root, ProblemSpec& problem, Generated generated);

}  // namespace nonet::problem
