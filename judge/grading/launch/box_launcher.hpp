#pragma once

#include "judge/grading/launch/launcher.hpp"

namespace nonet::grading {

// Each case is a process of its own: a fresh one, or a copy if the command has a fork point.
class BoxLauncher : public Launcher {
 public:
  BoxLauncher(sandbox::Sandbox& sandbox, sandbox::BoxSpec spec, sandbox::Command command)
      : sandbox_(sandbox), spec_(std::move(spec)), command_(std::move(command)) {}

  std::vector<sandbox::Run> run_some(std::span<const sandbox::Task> tasks) override;

 private:
  sandbox::Sandbox& sandbox_;
  sandbox::BoxSpec spec_;
  sandbox::Command command_;
  std::optional<sandbox::Box> box_;
};

// Makes the real launchers.
LauncherFactory launchers_in(sandbox::Sandbox& sandbox);

}  // namespace nonet::grading
