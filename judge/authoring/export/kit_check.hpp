#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {

// Adds check.py to a student's kit, with what it needs. `problem_yaml` is the kit's own, as a
// document.
void add_check_script(Pack& kit, const Json& problem_yaml, const language::Languages& languages);

}  // namespace nonet::authoring
