#pragma once

#include <sys/resource.h>

#include <random>

#include "judge/sandbox/supervisor/isolation/box_context.hpp"
#include "judge/sandbox/supervisor/line_feeder.hpp"

namespace nonet::supervisor {

struct Process {
  pid_t pid = 0;  // also its group
  Fd pidfd;
  Fd output;
  Fd errors;
  std::optional<LineFeeder> feeder;  // if its input is given line by line
};

// Starts programs under a box's limits. Whatever can be set once is set on the supervisor itself
// and inherited, so that a start costs little more than vfork and exec.
class Spawner {
 public:
  // Call it before the filter is loaded.
  Spawner(const BoxContext& box, bool own_user);

  void set_command(const protocol::RunRequest& request);

  // Its standard output is `output`, or a pipe of its own if that is -1.
  Process start(const std::vector<std::string>& arguments, int input, int output) {
    return start(arguments, input, output, -1);
  }

  // For a fork server, which gets `socket` as its fourth descriptor. Throws ForkFailure.
  Process start_traced(const std::vector<std::string>& arguments, int input, int socket) {
    return start(arguments, input, -1, socket);
  }

  // Process ids that counted up would tell a program which case it is on.
  void choose_next_id();

 private:
  struct StartRequest;
  static int become_program(void* start_request);
  Process start(const std::vector<std::string>& arguments, int input, int output, int socket);

  const protocol::BoxSetup& setup_;
  const BoxFolders& folders_;
  const FilterBypassToken& token_;
  int landlock_rules_;
  std::vector<std::pair<int, rlim_t>> child_limits_;
  std::vector<std::string> words_;
  size_t command_size_ = 0;  // the words after these are a task's
  bool starts_elsewhere_ = false;
  std::vector<std::string> variables_;
  std::vector<char*> argv_;
  std::vector<char*> envp_;
  std::minstd_rand random_;
};

}  // namespace nonet::supervisor
