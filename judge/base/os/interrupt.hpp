#pragma once

#include <poll.h>

#include <span>

#include "judge/base/text/units.hpp"

namespace nonet {

// Thrown by every wait once Ctrl-C, SIGTERM or SIGHUP has arrived, so that each owner cleans up.
// It does not derive from std::exception, so no handler records it as a failure.
struct Interrupted {};

// Blocks those signals. Call it before any thread starts.
void defer_interrupts();

// Unblocks them, so a pending signal now ends the process.
void deliver_interrupts();

// Takes back those that have arrived, so that a command can do some last work.
void forget_interrupts();

void throw_if_interrupted();

// poll(2) that throws Interrupted. Returns false if the time ran out.
bool wait_for(std::span<pollfd> events, std::optional<Duration> timeout = std::nullopt);

}  // namespace nonet
