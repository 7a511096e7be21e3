#include "judge/base/os/process.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#define BOOST_PROCESS_VERSION 1
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#endif

#include "judge/base/os/interrupt.hpp"

namespace nonet {
namespace {

constexpr int close_range_cloexec = 4;

// Runs between fork and exec, where only async-signal-safe calls are allowed.
struct ChildSetup : boost::process::extend::handler {
  const Launch& launch;
  const std::vector<Fd>& descriptors;  // all numbered above their destinations
  int& failed_pid;
  std::array<char*, 1> no_environment{};

  template <class Executor>
  void on_exec_setup(Executor& executor) {
    ::setsid();
    if (!launch.ends_by_itself) ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < SIGRTMIN; ++number) ::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    if (::syscall(SYS_close_range, 3, ~0U, close_range_cloexec) != 0) {
      for (int fd = 3; fd < 4096; ++fd) ::fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
    int destination = 0;
    for (const Fd& fd : descriptors) ::dup2(fd.get(), destination++);
    executor.env = launch.gets_environment ? ::environ : no_environment.data();
  }

  template <class Executor>
  void on_error(Executor& executor, const std::error_code& /*error*/) {
    failed_pid = executor.pid;
  }
};

}  // namespace

Child::Child(const Launch& launch) : ends_by_itself_(launch.ends_by_itself) {
  namespace process = boost::process;
  std::vector<Fd> descriptors;
  for (const int fd : launch.descriptors) {
    descriptors.emplace_back(checked(::fcntl(fd, F_DUPFD_CLOEXEC, 16), "copy a descriptor"));
  }
  int failed_pid = 0;
  std::error_code error;
  process::child child(process::exe = launch.program.string(), process::args = launch.arguments,
                       ChildSetup{{}, launch, descriptors, failed_pid}, error);
  child.detach();
  if (error) {
    if (failed_pid > 0) ::waitpid(failed_pid, nullptr, 0);
    throw JudgeError(fmt::format("cannot start {}: {}", to_text(launch.program), error.message()));
  }
  pid_ = child.id();
  pidfd_ = Fd(::syscall(SYS_pidfd_open, pid_, 0));
  if (!pidfd_) {
    const std::string reason = errno_text();
    ends_by_itself_ = false;
    finish();
    throw JudgeError("cannot watch a child process (Nonet needs Linux 5.5 or later): " + reason);
  }
}

Child::Child(Child&& other) noexcept { *this = std::move(other); }

Child& Child::operator=(Child&& other) noexcept {
  std::swap(pid_, other.pid_);
  std::swap(pidfd_, other.pidfd_);
  std::swap(ends_by_itself_, other.ends_by_itself_);
  return *this;
}

bool Child::has_ended() const {
  pollfd event{pidfd(), POLLIN, 0};
  return ::poll(&event, 1, 0) > 0;
}

int Child::finish() {
  int status = 0;
  if (pid_ == 0) return status;
  if (!ends_by_itself_) ::kill(-pid_, SIGKILL);
  while (::waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
  pid_ = 0;
  return status;
}

std::optional<std::string> output_of(Launch launch, Duration timeout) {
  const Fd nothing(checked(::open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null"));
  const Fd output(checked(::memfd_create("output", MFD_CLOEXEC), "make a file in memory"));
  launch.descriptors = {nothing.get(), output.get(), output.get()};
  Child child(launch);
  pollfd ended{child.pidfd(), POLLIN, 0};
  if (!wait_for({&ended, 1}, timeout) || child.finish() != 0) return std::nullopt;
  std::string text(4096, '\0');
  text.resize(checked(::pread(output.get(), text.data(), text.size(), 0), "read its output"));
  return text;
}

}  // namespace nonet
