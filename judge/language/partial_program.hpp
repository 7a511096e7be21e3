#pragma once

#include "judge/language/compiler.hpp"

// Checks sources that are only a part of a program: the rest is for a student to write.
namespace nonet::language {

// C and C++.
bool uses_headers(const Language& language);

// Python and JavaScript: `compile` reads only the main file, and the others are read as it runs.
bool is_script(const Language& language);

// The errors that no student's code could fix, each as "driver.c:3: what is wrong".
// `is_known_to_build`: the files have been built as a part of a whole program. Then only those
// that such a build may not have read are checked.
Words find_source_errors(Compiler& compiler, const Language& language,
                         const std::vector<NamedBlob>& files, bool is_known_to_build);

}  // namespace nonet::language
