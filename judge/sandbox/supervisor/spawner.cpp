#include "judge/sandbox/supervisor/spawner.hpp"

#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "judge/sandbox/supervisor/fork/fork_loop.hpp"
#include "judge/sandbox/supervisor/isolation/landlock.hpp"

namespace nonet::supervisor {
namespace {

constexpr std::string_view trace_step = "trace";
constexpr rlim_t open_file_limit = 256;
constexpr Bytes stack_limit = mebibytes(1024);  // each new thread reserves as much

// As near to `wanted` as the host's own hard limit allows.
rlim_t attainable(int resource, rlim_t wanted) {
  rlimit current{};
  ::getrlimit(resource, &current);
  return std::min(wanted, current.rlim_max);
}

bool set_limit(int resource, rlim_t value) {
  const rlimit limit{value, value};
  return ::setrlimit(resource, &limit) == 0;
}

void set_inherited_limits(const protocol::BoxSetup& setup) {
  // A core limit of 1 byte also stops a dump from being piped to the host's crash reporter.
  for (const auto& [resource, value] : {std::pair<int, rlim_t>{RLIMIT_CORE, 1},
                                        {RLIMIT_NOFILE, open_file_limit},
                                        {RLIMIT_SIGPENDING, 1024}}) {
    if (!set_limit(resource, attainable(resource, value))) checked(-1, "set a limit");
  }
  // Recursive programs often raise this one themselves. That is safe: the stack counts towards the
  // memory limit.
  const rlimit stack{attainable(RLIMIT_STACK, std::min(setup.limits.memory, stack_limit).count),
                     attainable(RLIMIT_STACK, RLIM_INFINITY)};
  checked(::setrlimit(RLIMIT_STACK, &stack), "set a limit");
  // Huge pages would make resident memory depend on the host.
  ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  if (!setup.random_addresses) ::personality(ADDR_NO_RANDOMIZE);
}

// RLIMIT_NPROC counts a user's tasks, the supervisor among them. Without a PID namespace nothing
// shows that it has refused a fork. There the usage sampler enforces the limit, and this is only a
// fallback.
rlim_t task_limit(const protocol::BoxSetup& setup, bool own_user) {
  if (own_user) return setup.limits.processes + (setup.mode == Mode::namespaces ? 1 : 512);
  struct sysinfo host {};
  ::sysinfo(&host);
  return host.procs + setup.limits.processes + 2048;
}

// The path of a Unix socket has at most 107 bytes, and Python makes its sockets in $TMPDIR.
std::string temporary_folder(const protocol::BoxSetup& setup, const BoxFolders& folders) {
  return setup.redirects_paths && folders.scratch_path.size() > 64 ? "/tmp" : folders.scratch_path;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

// Shared between the supervisor and its child until the exec.
struct Spawner::StartRequest {
  const Spawner& spawner;
  std::array<int, 3> streams;
  int socket;  // of a fork server, or -1
  const char* failed_step = nullptr;
  int error = 0;
};

Spawner::Spawner(const BoxContext& box, bool own_user)
    : setup_(box.setup),
      folders_(box.folders),
      token_(box.token),
      landlock_rules_(box.landlock_rules),
      random_(FilterBypassToken().secret()) {
  const protocol::BoxSetup& setup = box.setup;
  set_inherited_limits(setup);
  // The CPU limit only matters if the supervisor is killed from outside.
  const auto time = static_cast<rlim_t>(seconds(setup.limits.time)) + 2;
  for (const auto& [resource, value] :
       {std::pair<int, rlim_t>{RLIMIT_FSIZE, scratch_capacity(setup.limits).count},
        {RLIMIT_NPROC, task_limit(setup, own_user)},
        {RLIMIT_CPU, time}}) {
    child_limits_.emplace_back(resource, value);
  }
}

void Spawner::set_command(const protocol::RunRequest& request) {
  words_ = request.command;
  command_size_ = words_.size();
  starts_elsewhere_ = !request.folder.empty();
  variables_ = request.environment;
  for (const auto& [name, value] : {std::pair<std::string, std::string>{"LANG=", "C.UTF-8"},
                                    {"PATH=", std::string(sandbox::search_path)},
                                    {"HOME=", folders_.scratch_path},
                                    {"USER=", "nobody"},
                                    {"TMPDIR=", temporary_folder(setup_, folders_)}}) {
    const auto sets_it = [&start = name](const auto& entry) { return entry.starts_with(start); };
    if (std::ranges::none_of(variables_, sets_it)) variables_.push_back(name + value);
  }
  envp_ = pointers_to(variables_);
  checked(::fchdir((request.builds ? folders_.program : folders_.scratch).get()), "enter the box");
  if (starts_elsewhere_)
    checked(token_.call(SYS_chdir, address(request.folder.c_str())), "enter " + request.folder);
}

int Spawner::become_program(void* request_address) {
  auto& start_request = *static_cast<StartRequest*>(request_address);
  const Spawner& self = start_request.spawner;
  const auto step = [&](bool worked, const char* name) {
    if (worked) return;
    start_request.failed_step = name;
    start_request.error = errno;
    ::_exit(127);
  };
  for (int stream = 0; stream < 3; ++stream) {
    step(::dup2(start_request.streams[stream], stream) >= 0, "connect");
  }
  step(self.token_.call(SYS_setpgid, 0, 0) == 0, "make a process group for");
  const bool is_fork_server = start_request.socket >= 0;
  for (const auto& [resource, value] : self.child_limits_) {
    // A fork server takes the place of none of the program's processes.
    const rlim_t own = is_fork_server && resource == RLIMIT_NPROC ? 1 : 0;
    step(set_limit(resource, attainable(resource, value + own)), "limit");
  }
  if (const int rules = self.landlock_rules_; rules >= 0) {
    step(!self.setup_.needs_proc || allow_own_proc(rules, self.folders_.proc.get()), "confine");
    step(enter_landlock(rules), "confine");
  }
  if (is_fork_server) {
    step(::dup2(start_request.socket, fork_socket_fd) >= 0, "connect");
    step(self.token_.call(SYS_ptrace, PTRACE_TRACEME) == 0, trace_step.data());
  }
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::execve(self.argv_[0], self.argv_.data(), self.envp_.data());
  step(false, "start");
  return 0;
}

void Spawner::choose_next_id() {
  if (!folders_.last_pid) return;
  const std::string number = std::to_string(300 + random_() % 30000);
  [[maybe_unused]] const ssize_t ignored =
      ::pwrite(folders_.last_pid.get(), number.data(), number.size(), 0);
}

Process Spawner::start(const std::vector<std::string>& arguments, int input, int output,
                       int socket) {
  words_.resize(command_size_);
  for (const std::string& argument : arguments) {
    words_.push_back(starts_elsewhere_ && argument.starts_with(protocol::scratch_prefix)
                         ? folders_.scratch_path + "/" +
                               argument.substr(protocol::scratch_prefix.size())
                         : argument);
  }
  argv_ = pointers_to(words_);
  choose_next_id();
  Pipe printed = output < 0 ? make_pipe() : Pipe();
  Pipe errors = make_pipe();
  StartRequest start_request{
      *this, {input, output < 0 ? printed.write.get() : output, errors.write.get()}, socket};
  alignas(16) std::array<char, 16384> stack;
  int pidfd = -1;
  const pid_t pid =
      checked(::clone(become_program, stack.data() + stack.size(),
                      CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &start_request, &pidfd),
              "start a process");
  Process process{pid, Fd(pidfd), std::move(printed.read), std::move(errors.read)};
  if (start_request.failed_step == trace_step.data())
    throw ForkFailure("this machine does not let Nonet trace it");
  if (start_request.failed_step != nullptr) {
    throw JudgeError(std::string("cannot ") + start_request.failed_step + " " + words_.front() +
                     ": " + errno_text(start_request.error));
  }
  return process;
}

}  // namespace nonet::supervisor
