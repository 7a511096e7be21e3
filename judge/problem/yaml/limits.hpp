#pragma once

#include "judge/base/formats/yaml.hpp"
#include "judge/sandbox/limits.hpp"

namespace nonet::problem {

// Reads a `limits:` map; `limits` gives the defaults. The keys "total" and "checker_time" are
// allowed only if their pointers are not null.
sandbox::Limits read_limits(const yaml::Node& node, sandbox::Limits limits, Duration* total,
                            Duration* checker_time = nullptr);

}  // namespace nonet::problem
