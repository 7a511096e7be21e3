#pragma once

#include "judge/problem/polygon/polygon_package.hpp"

namespace nonet::problem::polygon {

// Reads the cases, their groups and their points. The interactor and the reference must be known.
void read_testset(PolygonPackage& polygon, pugi::xml_node testset);

}  // namespace nonet::problem::polygon
