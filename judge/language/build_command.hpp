#pragma once

#include "judge/language/program.hpp"
#include "judge/language/recipe.hpp"

namespace nonet::language {

// C++ if the work has a source in it, or else C if it has a source or a header; or null.
const Language* language_of_build(const submission::Submission& work, const Languages& languages);

// The folder of the outermost Makefile or CMakeLists.txt, with its slash.
std::optional<std::string> folder_of_build(const std::vector<NamedBlob>& files);

// Runs a recipe's own build commands in a box. Every C or C++ compiler that they start also gets
// `more_flags`. The result's files are those of recipe.programs that were made.
// Throws JudgeError if the build needs a program that is not installed.
Program run_build_commands(sandbox::Sandbox& sandbox, const Recipe& recipe, const Words& host_paths,
                           const Words& more_flags);

// Keeps only the file that the recipe starts. The program is rejected if that was not made.
void keep_built_program(Program& built, const Recipe& recipe);

}  // namespace nonet::language
