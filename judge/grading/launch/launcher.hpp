#pragma once

#include "judge/grading/result.hpp"
#include "judge/sandbox/box.hpp"

namespace nonet::grading {

// One way to start a program for its cases. One thread uses it at a time.
class Launcher {
 public:
  virtual ~Launcher() = default;

  // Runs the first few tasks, at least one. A run that hits a limit is the last. So is one that
  // ends with Ending::needs_cold_start, which only a warm launcher gives.
  virtual std::vector<sandbox::Run> run_some(std::span<const sandbox::Task> tasks) = 0;
};

using LauncherFactory = std::function<std::unique_ptr<Launcher>(
    const sandbox::BoxSpec& spec, const sandbox::Command& command, StartMode mode)>;

}  // namespace nonet::grading
