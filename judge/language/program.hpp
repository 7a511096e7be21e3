#pragma once

#include "judge/language/executable.hpp"
#include "judge/language/language.hpp"
#include "judge/sandbox/box.hpp"

namespace nonet::language {

// What came of building a submission.
struct Program {
  enum class Status : std::uint8_t {
    ready,
    rejected,   // by the compiler
    too_large,  // its global variables don't fit in any memory limit
    ambiguous,  // it has several places to start
  };

  Status status = Status::ready;
  std::string messages;  // the compiler's
  std::vector<NamedBlob> files;
  std::string main;
  const Language* language = nullptr;
  Words host_paths;
  Words library_path;  // as in its recipe

  Bytes static_memory() const;

  // A problem's limits, with the language's allowances on top.
  sandbox::BoxSpec box_spec(const sandbox::Limits& limits) const;
  sandbox::Command command(const sandbox::Limits& limits) const;
};

}  // namespace nonet::language
