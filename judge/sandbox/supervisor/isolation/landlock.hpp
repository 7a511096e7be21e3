#pragma once

#include "judge/sandbox/supervisor/isolation/box_folders.hpp"

namespace nonet::supervisor {

// Whether this kernel's Landlock keeps a program from signalling other processes (Linux 6.12).
bool landlock_confines_signals();

// Rules that let a program read the toolchain and its own files, and write only its scratch folder.
Fd make_landlock_rules(const protocol::BoxSetup& setup, const BoxFolders& folders);

// Lets the calling process read its own folder in `proc`, once it is under the rules.
bool allow_own_proc(int rules, int proc);

// Puts the calling process under the rules. This and allow_own_proc() are safe between vfork and
// exec, and return false on failure.
bool enter_landlock(int rules);

}  // namespace nonet::supervisor
