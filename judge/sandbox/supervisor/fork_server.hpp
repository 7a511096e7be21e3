#pragma once

#include "judge/sandbox/supervisor/fork/tracee.hpp"
#include "judge/sandbox/supervisor/spawner.hpp"

namespace nonet::supervisor {

// Starts a program once, stops it at its fork point, and gives each case a copy of it.
//
// The stopped process runs only the supervisor's code (fork_loop.hpp), and sees no input or output.
// So every copy is the same, whatever the program is. It stays traced: any signal stops it for
// good, and start_copy() then fails.
class ForkServer {
 public:
  // Call it before the filter is loaded.
  explicit ForkServer(BoxContext& box);

  // Starts the program, and sets BoxContext::fork_server. Throws ForkFailure.
  void start(Spawner& spawner, const sandbox::ForkPoint& point,
             const std::vector<std::string>& arguments, int empty_input);

  // Throws ForkFailure.
  Process start_copy(Spawner& spawner, int input);

  // The processor time of what every copy has already done.
  Duration start_time() const { return start_time_; }

 private:
  void run_to_fork_point(const Process& process, const sandbox::ForkPoint& point);

  BoxContext& box_;
  Fd socket_;
  Fd far_end_;
  Fd pidfd_;
  Duration start_time_{};
};

}  // namespace nonet::supervisor
