#pragma once

#include "judge/authoring/cases.hpp"

namespace nonet::authoring {

// Throws InputError unless cases can be added to a group of that name.
void require_room_for_cases(const problem::ProblemBase& problem, const std::string& group);

// Adds cases to the end of a group, making the group if there is none of that name, and leaves the
// rest of the teacher's file as it was written. It skips an input that the group has already. In a
// Kattis package, a new group's cases go beside the last case. Returns what it did, in sentences.
std::string save_cases(const Problem& problem, const std::string& group, std::vector<Case> cases);

}  // namespace nonet::authoring
