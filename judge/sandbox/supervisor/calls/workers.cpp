#include "judge/sandbox/supervisor/calls/workers.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/wait.h>

#include <csignal>

#include "judge/sandbox/supervisor/isolation/landlock.hpp"

namespace nonet::supervisor {
namespace {

constexpr int usual_call_milliseconds = 2;

}  // namespace

void CallWorkers::start(const NotifiedCall& call, const std::function<bool()>& job,
                        std::function<void()> after_success) {
  const Fd folder(::openat(box_.folders.proc.get(), call.link_for(AT_FDCWD).c_str(),
                           O_PATH | O_DIRECTORY | O_CLOEXEC));
  int pidfd = -1;
  const long worker = ::syscall(SYS_clone, CLONE_PIDFD | SIGCHLD, 0, &pidfd, 0, 0);
  if (worker < 0) return call.fail(errno);
  if (worker == 0) {
    const bool is_ready = ::fchdir(folder.get()) == 0 &&
                          (box_.landlock_rules < 0 || enter_landlock(box_.landlock_rules));
    if (!is_ready) call.fail(errno);
    ::_exit(is_ready && job() ? 0 : 1);
  }
  running_.emplace(worker, std::move(after_success));
  const Fd ended(pidfd);
  pollfd event{ended.get(), POLLIN, 0};
  ::poll(&event, 1, usual_call_milliseconds);
  reap();
}

void CallWorkers::reap() {
  std::erase_if(running_, [](const auto& worker) {
    int status = 0;
    if (::waitpid(worker.first, &status, WNOHANG) == 0) return false;
    if (status == 0 && worker.second) worker.second();
    return true;
  });
}

}  // namespace nonet::supervisor
