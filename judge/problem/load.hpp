#pragma once

#include "judge/problem/yaml/groups.hpp"

namespace nonet::problem {

// The file that an argument means: itself, or the problem.yaml of a folder or of a bundled
// problem's name. Throws InputError.
fs::path locate(const std::string& argument);

// Reads a problem of ours or a Kattis package, from its problem.yaml or from an archive.
// Throws InputError with the file, the line and a remedy.
ProblemSpec load(const fs::path& file, Generated generated = Generated::read);

// A problem as a user names it, with the groups to grade (none means all).
struct ProblemChoice {
  std::string name;
  Words groups;
  std::optional<Hints> hints;  // in place of the problem's own

  ProblemSpec load() const;
};

// Throws InputError if cases can't be generated into it.
void require_editable(const ProblemBase& problem);

}  // namespace nonet::problem
