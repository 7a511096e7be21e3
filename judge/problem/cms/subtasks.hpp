#pragma once

#include "judge/problem/files/package_files.hpp"

namespace nonet::problem::cms {

// The first of these keys that has a value; or null. Old tasks have Italian keys.
const yaml::Node* first_key(const yaml::Node& task, std::string_view english,
                            std::string_view italian = {});

// Reads the cases, the subtasks and the points. The reference and the generator must be known.
void read_subtasks(const yaml::Node& task, ProblemSpec& problem, Package& package);

}  // namespace nonet::problem::cms
