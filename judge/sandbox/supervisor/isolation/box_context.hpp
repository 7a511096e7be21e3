#pragma once

#include "judge/sandbox/supervisor/isolation/box_folders.hpp"
#include "judge/sandbox/supervisor/isolation/processes.hpp"

namespace nonet::supervisor {

// The fixed parts of a box.
struct BoxContext {
  const protocol::BoxSetup& setup;
  const BoxFolders& folders;
  const FilterBypassToken& token;
  int landlock_rules = -1;
  int listener = -1;        // see load_filter()
  SparedChild fork_server;  // its id is 0 if there is none
};

}  // namespace nonet::supervisor
