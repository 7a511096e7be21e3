#pragma once

#include <functional>
#include <map>

#include "judge/sandbox/supervisor/calls/notified_call.hpp"

namespace nonet::supervisor {

// Short-lived children of the supervisor, each of which makes one call for the program. A worker
// may block, as on a FIFO, while the supervisor goes on watching. It is under the program's
// Landlock rules, so a path can't lead it anywhere that the program may not go.
class CallWorkers {
 public:
  explicit CallWorkers(const BoxContext& box) : box_(box) {}

  // `job` runs in the caller's current folder, answers `call`, and says whether that succeeded.
  // `after_success` then runs in the supervisor.
  void start(const NotifiedCall& call, const std::function<bool()>& job,
             std::function<void()> after_success = {});

  // Waits for those that have ended. The rest are killed with the run.
  void reap();

 private:
  const BoxContext& box_;
  std::map<pid_t, std::function<void()>> running_;
};

}  // namespace nonet::supervisor
