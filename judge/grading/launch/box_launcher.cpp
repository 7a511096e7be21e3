#include "judge/grading/launch/box_launcher.hpp"

#include "judge/grading/launch/jvm_launcher.hpp"

namespace nonet::grading {

std::vector<sandbox::Run> BoxLauncher::run_some(std::span<const sandbox::Task> tasks) {
  if (!box_) box_.emplace(sandbox_, spec_);
  std::vector<sandbox::Run> runs = box_->run_some(command_, tasks);
  if (runs.back().outcome.ending == sandbox::Ending::needs_cold_start) box_.reset();
  return runs;
}

LauncherFactory launchers_in(sandbox::Sandbox& sandbox) {
  return [&sandbox](const sandbox::BoxSpec& spec, const sandbox::Command& command,
                    StartMode mode) -> std::unique_ptr<Launcher> {
    if (mode == StartMode::warm && !command.fork_point)
      return std::make_unique<JvmLauncher>(sandbox, spec, command);
    return std::make_unique<BoxLauncher>(sandbox, spec, command);
  };
}

}  // namespace nonet::grading
