#pragma once

#include "judge/language/headers.hpp"
#include "judge/language/program.hpp"
#include "judge/language/toolchain.hpp"

namespace nonet::language {

// Builds programs, each in a box of its own. Safe to share between threads. Whatever is wrong with
// the host is a JudgeError, and never a rejected program.
class Compiler {
 public:
  // `checking` only looks for errors, with the language's `check` command if it has one.
  // `warning` gives only messages. `editing` is a quick build of a program that Nonet has changed.
  enum class Purpose : std::uint8_t {
    grading,
    sanitizing,
    memchecking,
    checking,
    warning,
    editing
  };

  Compiler(sandbox::Sandbox& sandbox, Cache& cache)
      : sandbox_(sandbox), cache_(cache), headers_(cache) {}

  const Toolchain& toolchain(const Language& language);

  // Changes with anything that could change the program.
  Digest key(const Recipe& recipe);

  // Says that a recipe will be built, so that submissions can share precompiled headers.
  void expect(const Recipe& recipe) { headers_.expect(recipe); }

  Program build(const Recipe& recipe, Purpose purpose = Purpose::grading);

  // For a program that many gradings use, such as a driver. It is built once, even without a cache.
  const Program& build_once(const Recipe& recipe);

  // Builds and runs the language's probe, a program known to be right. Throws if that fails.
  void check(const Language& language);

  // Throws JudgeError if the compiler refuses the recipe's flags, even for the probe.
  void check_flags(const Recipe& recipe);

 private:
  Words host_paths_of(const Recipe& recipe);
  sandbox::Run invoke_once(const Recipe& recipe, const Words& command, const Words& more_flags,
                           const fs::path& shared);
  sandbox::Run invoke(const Recipe& recipe, const Words& command, const fs::path& shared = {});
  sandbox::Run compile_for_grading(const Recipe& recipe);
  Program compile(const Recipe& recipe, Purpose purpose);

  sandbox::Sandbox& sandbox_;
  Cache& cache_;
  PrecompiledHeaders headers_;
  std::mutex mutex_;
  std::map<std::string, Toolchain> toolchains_;
  std::set<std::string> checked_;
  std::mutex once_mutex_;
  std::map<Digest, Program> built_once_;
};

}  // namespace nonet::language
