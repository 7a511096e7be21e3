#pragma once

#include "judge/authoring/cases.hpp"

namespace nonet::authoring {

// Adds a case to the end of a group, making the group if there is none of that name, and leaves the
// rest of the teacher's file as it was written. Returns the file that changed; nothing, if the
// group has that input already.
std::optional<fs::path> save_case(const Problem& problem, const std::string& group, Case one);

}  // namespace nonet::authoring
