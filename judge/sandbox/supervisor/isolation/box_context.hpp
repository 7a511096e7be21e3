#pragma once

#include "judge/sandbox/supervisor/isolation/box_folders.hpp"

namespace nonet::supervisor {

// The fixed parts of a box.
struct BoxContext {
  const protocol::BoxSetup& setup;
  const BoxFolders& folders;
  const FilterBypassToken& token;
  int landlock_rules = -1;
  int listener = -1;      // see load_filter()
  pid_t fork_server = 0;  // a child that is no part of any run, if there is one
};

}  // namespace nonet::supervisor
