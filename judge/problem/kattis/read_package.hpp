#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::problem {

// Reads the Kattis package whose problem.yaml is `root` into a problem that has only its name and
// file. Throws InputError, also for a feature that would be misjudged.
ProblemSpec read_package(const yaml::Node& root, ProblemSpec problem);

}  // namespace nonet::problem
