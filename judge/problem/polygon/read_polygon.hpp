#pragma once

#include "judge/problem/model/problem.hpp"

namespace nonet::problem {

// Reads a Polygon package into a problem that has only its name and its problem.xml. Throws
// InputError, also for a feature that would be misjudged.
ProblemSpec read_polygon_package(ProblemSpec problem);

}  // namespace nonet::problem
