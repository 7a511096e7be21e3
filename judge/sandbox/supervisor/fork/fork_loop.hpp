#pragma once

#include "judge/sandbox/supervisor/fork/tracee.hpp"

namespace nonet::supervisor {

// A fork server's only descriptor. It gets three standard streams, and answers with a process id.
constexpr int fork_socket_fd = 3;

// What the C library told the kernel of its thread. A copy must tell it again.
struct ThreadAddresses {
  long id = 0;
  long robust_list = 0;
};

// Puts the supervisor's own code in the tracee, and leaves it running there. For each request,
// that code makes a copy of the process, which goes on with `pending`, the call that the tracee was
// about to make. The tracee itself never returns to the program's code.
void run_fork_loop(Tracee& tracee, const FilterBypassToken& token, const SystemCall& pending,
                   const ThreadAddresses& thread);

}  // namespace nonet::supervisor
