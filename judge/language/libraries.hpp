#pragma once

#include "judge/language/recipe.hpp"
#include "judge/sandbox/box.hpp"

namespace nonet::language {

// Adds the libraries that suit the recipe's language: jars for Java; modules, packages and wheels
// for Python; and headers, sources, .a and .o files for C and C++.
void add_libraries(Recipe& recipe, const std::vector<NamedBlob>& libraries);

// Adds a problem's flags. Those that name a library, such as -lgmp, go after the sources.
void add_flags(Recipe& recipe, const Words& flags);

// Lets with_unbuffered_output() work on a C or C++ program that is linked statically.
void allow_unbuffered_output(Recipe& recipe);

// The same command, but what the program prints leaves it at once, as on a terminal.
sandbox::Command with_unbuffered_output(sandbox::Command command);

}  // namespace nonet::language
