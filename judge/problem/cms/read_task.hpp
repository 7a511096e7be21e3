#pragma once

#include "judge/problem/model/problem.hpp"

namespace nonet::problem {

// A task.yaml with "groups" is a problem of ours.
bool is_cms_task(const fs::path& file);

// Reads a CMS task in the Italian format into a problem that has only its name and its task.yaml.
// Throws InputError, also for a kind of task that would be misjudged.
ProblemSpec read_cms_task(ProblemSpec problem);

}  // namespace nonet::problem
