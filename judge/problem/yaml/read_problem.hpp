#pragma once

#include "judge/problem/yaml/groups.hpp"

namespace nonet::problem {

// Reads a problem.yaml in Nonet's own format, into a problem that has only its name and its file.
ProblemSpec read_problem(const yaml::Node& root, ProblemSpec problem, Generated generated);

}  // namespace nonet::problem
