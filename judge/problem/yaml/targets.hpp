#pragma once

#include "judge/problem/files/data.hpp"

// The keys that say how a submission is built.
namespace nonet::problem {

// The problem's "sources", "starter", "libraries" and "flags".
void read_build_settings(const yaml::Node& root, ProblemSpec& problem);

// Reads a group's "main", "build", "tests" and "memcheck". `root` gives the default "build".
// Returns the index in problem.targets, which gets a new entry unless it has an equal one.
size_t read_target(const yaml::Node& group, const yaml::Node& root, ProblemSpec& problem);

}  // namespace nonet::problem
