#pragma once

#include "judge/language/compiler.hpp"

namespace nonet::language {

// A program in the form that starts warm. docs/security.md says what its cases share.
struct WarmProgram {
  // Why it must start cold: "it uses java.lang.Thread". If it is set, the other fields are empty.
  std::string obstacle;
  Program program;
  // With a fork point, each case is a copy of this command's process. Without one, the command is a
  // JVM that runs one case after another: see assets/CaseServer.java.
  sandbox::Command command;
};

WarmProgram warm_program_for(Compiler& compiler, const Program& program,
                             const sandbox::Limits& limits);

}  // namespace nonet::language
