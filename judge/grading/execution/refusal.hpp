#pragma once

#include "judge/grading/result.hpp"
#include "judge/sandbox/box.hpp"

namespace nonet::grading {

// What the sandbox refused a run, if anything. `process_limit` is the problem's.
std::optional<SandboxRefusal> refusal_in(const sandbox::Run& run, int process_limit);

}  // namespace nonet::grading
