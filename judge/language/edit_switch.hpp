#pragma once

#include <span>

#include "judge/language/compiler.hpp"
#include "judge/source/edits/edit.hpp"

// Many edits of a program in one build, since a build costs as much as a hundred runs. The program
// first reads a line with the number of an edit, and then behaves as if it had only that edit.
//
// In C, C++ and Java, each function has a copy of its body for each edit. In Python, each file is
// replaced by one that runs the chosen copy of it.
namespace nonet::language {

struct EditSwitch {
  Program program;
  std::vector<bool> compiles;  // for each edit; all false if the program could not be built
};

// How many of the first edits fit into one build; at least one.
size_t edits_in_one_build(const Recipe& recipe, std::span<const source::Edit> edits);

EditSwitch build_edit_switch(Compiler& compiler, const Recipe& recipe,
                             std::span<const source::Edit> edits);

// The line to put before the input. Without an edit, the program behaves as it was written.
std::string line_that_chooses(std::optional<size_t> edit);

}  // namespace nonet::language
