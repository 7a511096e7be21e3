#pragma once

#include "judge/language/recipe.hpp"

namespace nonet::language {

// The recipe for one of a submission's several programs. `main` names the file where it starts,
// with or without its extension and its folders. The other programs are left out, so that a mistake
// in one of them changes nothing here.
Recipe recipe_for_one_program(submission::Submission work, const Languages& languages,
                              const std::string& main, const Words& staff_files);

}  // namespace nonet::language
