#pragma once

#include "judge/base/cache/cache.hpp"
#include "judge/base/text/refusal.hpp"
#include "judge/language/language.hpp"

namespace nonet::language {

// A language's programs as they are installed on this host.
struct Toolchain {
  std::string version;
  Digest identity{};  // changes with the language's definition, and with the programs
  Words faster_flags;
  Words host_paths;
};

// Throws JudgeError, naming the package to install, if a program is missing.
Toolchain find_toolchain(const Language& language, Cache& cache);

// Makes a command's first word a path that means the same inside a box. Throws as above.
Words with_full_path(Words command, const Language& language);

// Why `command` can't be started on this machine; nothing, if it can.
std::optional<Refusal> missing_program(const Words& command, const Language& language);

// "install it with ...", as a remedy.
std::string install_advice(const Language& language);

// The paths of this machine that match patterns such as /etc/java*.
Words matching_paths(const Words& patterns);

}  // namespace nonet::language
