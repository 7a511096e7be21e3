#pragma once

#include <vector>

#include "judge/sandbox/limits.hpp"

namespace nonet::sandbox {

struct Guarantees {
  std::vector<std::string> enforced;
  std::vector<std::string> not_enforced;
};

std::optional<Mode> mode_named(std::string_view name);

// What a mode does and does not do, in a user's words.
Guarantees guarantees(Mode mode, bool has_listener);

// What differs on a host where Sandbox::has_listener() is false.
constexpr std::string_view without_listener =
    "another program has the kernel's seccomp listener (on WSL, mirrored networking does), so "
    "sockets, file locks and shared anonymous memory do not work, a refused call is not named, and "
    "a crash after too large a malloc is RTE and not MLE";

}  // namespace nonet::sandbox
