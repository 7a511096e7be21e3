#include "judge/sandbox/supervisor/fork_server.hpp"

#include <poll.h>
#include <sys/signalfd.h>

#include <algorithm>
#include <csignal>

#include <seccomp.h>

#include "judge/sandbox/supervisor/calls/filter_rules.hpp"
#include "judge/sandbox/supervisor/calls/seccomp_notify.hpp"
#include "judge/sandbox/supervisor/fork/fork_loop.hpp"
#include "judge/sandbox/supervisor/usage_sampler.hpp"

namespace nonet::supervisor {
namespace {

constexpr std::chrono::milliseconds check_interval{10};
constexpr int answer_milliseconds = 1000;

// None of these can make a thread, a timer, a signal handler, a descriptor or shared memory.
// (rseq could take the process out of the fork loop, but the filter refuses it.)
constexpr std::string_view library_start_calls =
    "brk arch_prctl set_tid_address set_robust_list rseq prlimit64 readlink readlinkat getrandom "
    "uname";

bool is_one_of(const SystemCall& call, std::string_view names) {
  return std::ranges::any_of(calls_in(names), [&](const std::string& name) {
    return seccomp_syscall_resolve_name(name.c_str()) == call.number;
  });
}

// Keeps a traced program within its limits, and answers its calls, while it starts.
class StartMonitor {
 public:
  explicit StartMonitor(const BoxContext& box) : box_(box), sampler_(box), notify_handler_(box) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGCHLD);
    ::sigprocmask(SIG_BLOCK, &stops, &old_mask_);
    stops_ = Fd(::signalfd(-1, &stops, SFD_CLOEXEC | SFD_NONBLOCK));
  }
  ~StartMonitor() { ::sigprocmask(SIG_SETMASK, &old_mask_, nullptr); }

  // Returns once the program may have stopped.
  void pause() {
    std::array<pollfd, 2> events{{{stops_.get(), POLLIN, 0}, {box_.listener, POLLIN, 0}}};
    ::poll(events.data(), events.size(), check_interval.count());
    signalfd_siginfo signal{};
    [[maybe_unused]] const ssize_t ignored = ::read(stops_.get(), &signal, sizeof signal);
    if (events[1].revents != 0) notify_handler_.answer();
    if (since(last_check_) < check_interval) return;
    last_check_ = Clock::now();
    notify_handler_.reap_workers();
    sampler_.take(since(start_));
    const Limits& limits = box_.setup.limits;
    if (sampler_.time() > limits.time / 2 || since(start_) > limits.wall ||
        sampler_.memory() > limits.memory) {
      throw ForkFailure("its start alone comes near a limit");
    }
  }

 private:
  const BoxContext& box_;
  UsageSampler sampler_;
  SeccompNotifyHandler notify_handler_;
  sigset_t old_mask_{};
  Fd stops_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_check_ = start_;
};

Duration time_used_by(pid_t process) {
  clockid_t clock = 0;
  timespec time{};
  if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) != 0)
    throw ForkFailure("its start can't be timed");
  return Duration(time.tv_sec * 1'000'000 + time.tv_nsec / 1000);
}

}  // namespace

ForkServer::ForkServer(BoxContext& box) : box_(box) {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
  socket_ = Fd(ends[0]);
  far_end_ = Fd(ends[1]);
}

void ForkServer::start(Spawner& spawner, const sandbox::ForkPoint& point,
                       const std::vector<std::string>& arguments, int empty_input) {
  const Fd far_end = std::move(far_end_);
  Process process = spawner.start_traced(arguments, empty_input, far_end.get());
  run_to_fork_point(process, point);
  start_time_ = time_used_by(process.pid);
  box_.fork_server.id = process.pid;
  box_.fork_server.children =
      Fd(::openat(box_.folders.proc.get(), "thread-self/children", O_RDONLY | O_CLOEXEC));
  pidfd_ = std::move(process.pidfd);
}

void ForkServer::run_to_fork_point(const Process& process, const sandbox::ForkPoint& point) {
  StartMonitor monitor(box_);
  Tracee tracee(box_.token, process.pid, [&] { monitor.pause(); });
  ThreadAddresses thread;
  SystemCall call = tracee.next_call();
  for (; !is_one_of(call, point.call); call = tracee.next_call()) {
    if (!point.is_trusted && !is_one_of(call, library_start_calls))
      throw ForkFailure("it does not start as a statically linked program does");
    if (call.number == SYS_set_tid_address) thread.id = call.arguments[0];
    if (call.number == SYS_set_robust_list) thread.robust_list = call.arguments[0];
  }
  run_fork_loop(tracee, box_.token, call, thread);
}

Process ForkServer::start_copy(Spawner& spawner, int input) {
  spawner.choose_next_id();
  Pipe output = make_pipe();
  Pipe errors = make_pipe();
  protocol::DescriptorMessage<3> request;
  request.set({input, output.write.get(), errors.write.get()});
  std::array<pollfd, 2> events{{{socket_.get(), POLLIN, 0}, {pidfd_.get(), POLLIN, 0}}};
  long id = 0;
  if (box_.token.call(SYS_sendmsg, socket_.get(), address(&request.header), MSG_NOSIGNAL) != 1 ||
      ::poll(events.data(), events.size(), answer_milliseconds) <= 0 || events[0].revents == 0 ||
      ::read(socket_.get(), &id, sizeof id) != sizeof id || id <= 0) {
    throw ForkFailure("its warm runtime was stopped");
  }
  Fd pidfd(checked(box_.token.call(SYS_pidfd_open, id), "follow a process"));
  return {static_cast<pid_t>(id), std::move(pidfd), std::move(output.read), std::move(errors.read)};
}

}  // namespace nonet::supervisor
