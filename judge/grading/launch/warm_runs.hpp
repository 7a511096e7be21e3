#pragma once

#include <mutex>

#include "judge/grading/context.hpp"
#include "judge/grading/launch/launcher.hpp"

namespace nonet::grading {

// Runs one of the teacher's programs warm, for a search that needs very many runs of it. No result
// is confirmed by a cold run. Safe to share between threads.
class WarmRuns {
 public:
  // `arguments` go before each task's, which must be the same for all tasks.
  WarmRuns(JudgeContext& context, const language::Program& program, sandbox::BoxSpec spec,
           Words arguments);

  // Nothing if this task must be run cold.
  std::optional<sandbox::Run> run(sandbox::Task task);

 private:
  JudgeContext& context_;
  sandbox::BoxSpec spec_;
  sandbox::Command command_;
  Words arguments_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Launcher>> idle_;
  std::ptrdiff_t spare_misses_ = 0;  // once none is left, every task is run cold
};

}  // namespace nonet::grading
