#pragma once

#include "judge/sandbox/supervisor/spawner.hpp"

namespace nonet::supervisor {

// Follows a process that began at `start` until it ends or passes a limit, then ends all that it
// started. At most `error_limit` bytes of standard error are kept from each end.
protocol::RunReport watch(const BoxContext& box, Process process, Clock::time_point start,
                          size_t error_limit, Duration extra_wall);

}  // namespace nonet::supervisor
