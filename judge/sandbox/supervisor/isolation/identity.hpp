#pragma once

#include <sys/types.h>

#include "judge/sandbox/supervisor/isolation/system.hpp"

namespace nonet::supervisor {

// The user that a box switches to, if any. Root must switch, since RLIMIT_NPROC does not apply to
// it and it owns the host's files. An ordinary user can't switch.
std::optional<uid_t> user_for_box(Mode mode);

// Writes the id maps of a child that is in a new user namespace.
void map_users(pid_t child, std::optional<uid_t> user);

// Becomes `user`, and gives up every privilege permanently. In a PID namespace the supervisor alone
// keeps the one capability that lets it choose the next process id.
void drop_privileges(std::optional<uid_t> user, Mode mode);

}  // namespace nonet::supervisor
