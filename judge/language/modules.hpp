#pragma once

#include "judge/language/recipe.hpp"

// Entry points of the languages that have modules or packages. Each function that chooses one
// returns the files that could each be the program, or nothing if it found exactly one.
namespace nonet::language {

// Written by Cargo, and never the program.
bool is_build_output(const fs::path& file);

// For a language in which one file starts the program, and names the others. Sets `main`.
Words choose_module(Recipe& recipe);

// Narrows `sources` to the package that has the function main.
Words choose_go_package(Recipe& recipe);

// A file name that the compiler will find. `go build` ignores names that start with punctuation,
// such as _a.go. Free Pascal always finds a unit whose file name is in lower case.
std::string usable_stem(const NamedBlob& file, const std::string& stem, EntryRule entry);

}  // namespace nonet::language
