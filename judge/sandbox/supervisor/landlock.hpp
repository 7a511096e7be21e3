#pragma once

#include "judge/sandbox/supervisor/box_folders.hpp"

namespace nonet::supervisor {

// Rules that let a program read the toolchain and its own files, and write only its scratch folder.
Fd make_landlock_rules(const protocol::BoxSetup& setup, const BoxFolders& folders);

// Puts the calling process under them. Safe between vfork and exec; returns false on failure.
bool enter_landlock(int rules, bool allow_own_proc);

}  // namespace nonet::supervisor
