#pragma once

#include "judge/language/recipe.hpp"

namespace nonet::language {

// By its extension: a C or C++ file that is only ever included.
bool is_header(const fs::path& file);

// Lets each #include "name" of a C or C++ recipe find its file, in any folder, even with
// backslashes or the wrong capitals. A source that is included is not compiled again.
void arrange_includes(Recipe& recipe);

}  // namespace nonet::language
