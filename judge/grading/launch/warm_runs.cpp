#include "judge/grading/launch/warm_runs.hpp"

#include "judge/grading/launch/box_launcher.hpp"
#include "judge/grading/launch/jvm_launcher.hpp"
#include "judge/language/warm/warm_program.hpp"

namespace nonet::grading {

WarmRuns::WarmRuns(JudgeContext& context, const language::Program& program, sandbox::BoxSpec spec,
                   Words arguments)
    : context_(context), spec_(std::move(spec)), arguments_(std::move(arguments)) {
  constexpr std::ptrdiff_t first_spare_misses = 5;
  if (context.starts_cold) return;
  language::WarmProgram warm = language::warm_program_for(context.compiler, program, spec_.limits);
  if (!warm.obstacle.empty()) return;
  spec_.files = std::move(warm.program.files);
  command_ = std::move(warm.command);
  spare_misses_ = first_spare_misses;
}

std::optional<sandbox::Run> WarmRuns::run(sandbox::Task task) {
  std::unique_ptr<Launcher> launcher;
  std::unique_lock lock(mutex_);
  if (spare_misses_ <= 0 || task.input.size() > JvmLauncher::data_limit.count) return std::nullopt;
  if (!idle_.empty()) {
    launcher = std::move(idle_.back());
    idle_.pop_back();
  }
  lock.unlock();
  if (!launcher) launcher = launchers_in(context_.sandbox)(spec_, command_, StartMode::warm);
  task.arguments.insert(task.arguments.begin(), arguments_.begin(), arguments_.end());
  sandbox::Run run = std::move(launcher->run_some({&task, 1}).front());
  const bool is_miss = run.outcome.ending == sandbox::Ending::needs_cold_start;
  lock.lock();
  spare_misses_ += is_miss ? -2 : 1;
  idle_.push_back(std::move(launcher));
  return is_miss ? std::nullopt : std::optional(std::move(run));
}

}  // namespace nonet::grading
