#pragma once

#include "judge/problem/yaml/groups.hpp"

namespace nonet::problem {

// The file that an argument means: itself, or the main file of a folder or of a bundled problem.
// Throws InputError.
fs::path locate(const std::string& argument);

// Reads a problem of ours or a package, from its main file or from an archive.
// Throws InputError with the file, the line and a remedy.
ProblemSpec load(const fs::path& file, Generated generated = Generated::read,
                 const fs::path& link_root = {});

// A problem as a user names it, with the groups to grade (none means all).
struct ProblemChoice {
  std::string name;
  Words groups;
  std::optional<Hints> hints;  // in place of the problem's own
  std::string link_root;       // a package's links may lead anywhere in this folder

  ProblemSpec load() const;
};

// Throws InputError if cases can't be generated into it.
void require_editable(const ProblemBase& problem);

}  // namespace nonet::problem
