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
Guarantees guarantees(Mode mode);

}  // namespace nonet::sandbox
