#pragma once

#include "judge/sandbox/supervisor/calls/workers.hpp"

// The calls on files that the supervisor makes for a program under Landlock, so that they work as
// they do with namespaces.
namespace nonet::supervisor {

// A call that takes a path, and the numbers of its arguments. `none` means that it has no such one.
struct PathCall {
  static constexpr int none = -1;

  std::string_view name;
  int folder = none;  // a descriptor that the path starts from
  int path = 0;
  int second_path = none;
  int result = none;       // a buffer that the call fills
  size_t result_size = 0;  // or 0, if the call returns it and the next argument is the most
};

// Those that BoxSpec::redirects_paths is about. Null for any other name.
const PathCall* path_call_named(std::string_view name);

// Answers a call that path_call_named() knows.
void answer_path_call(const BoxContext& box, NotifiedCall& call, const PathCall& shape,
                      CallWorkers& workers);

// Landlock does not guard these, so they are done only for files in the scratch folder.
constexpr std::string_view attribute_calls = "chmod fchmod fchmodat truncate utimensat";
void answer_attribute_call(const BoxContext& box, NotifiedCall& call);

}  // namespace nonet::supervisor
