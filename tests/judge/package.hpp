#pragma once

#include <map>

#include "judge/problem/load.hpp"
#include "tests/judge/support.hpp"

namespace nonet::test {

using Files = std::map<std::string, std::string>;

inline const std::string modern = "problem_format_version: 2025-09\n";

// A Kattis package with this problem.yaml, these cases below data/, and these other files.
inline problem::Problem load_package(const std::string& settings,
                                     const std::vector<std::string>& cases = {"secret/1"},
                                     const Files& files = {}) {
  const Folder folder;
  for (const std::string& name : cases) {
    folder.write("data/" + name + ".in", "in\n");
    folder.write("data/" + name + ".ans", "out\n");
  }
  for (const auto& [name, text] : files) folder.write(name, text);
  return with_own_answers(problem::load(folder.write("problem.yaml", settings)));
}

}  // namespace nonet::test
