#pragma once

#include "judge/sandbox/supervisor/isolation/system.hpp"

namespace nonet::supervisor {

constexpr std::string_view signalling_calls = "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo";

// Loads the system call filter, for the supervisor and all that it starts. Returns the descriptor
// on which the kernel asks about doubtful calls (see seccomp_notify.hpp). The kernel allows only
// one such listener. If the host already has it, the descriptor is empty and those calls get a
// fixed answer.
Fd load_filter(const protocol::BoxSetup& setup, const FilterBypassToken& token);

}  // namespace nonet::supervisor
