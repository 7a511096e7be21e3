#pragma once

#include "judge/problem/model/target.hpp"

namespace nonet::authoring {

// What a test's shell commands come to, in Nonet's terms.
struct ShellTest {
  std::string main;
  std::optional<problem::BuildCommand> build;
  std::map<std::string, Words> flags;  // by language id
  Words arguments;
  std::string input;
  std::string input_file;
  std::optional<problem::Framework> framework;
  Words test_files;  // empty: all that the framework finds
  Words left_out;    // commands that prepare the machine, such as "pip install pytest"
};

// Throws InputError, with the cause, if Nonet has no way to do the same.
ShellTest read_shell_test(const std::string& setup, const std::string& run);

}  // namespace nonet::authoring
