// nonet-box, the small static program that makes a box and lives in it.
//
//   judge ── keeper ── supervisor ── the program, once for each case
//
// The keeper stays outside with the judge's own rights. It maps the box's users, waits, and then
// removes what is left. The supervisor sets the box up, gives up its privileges and serves the
// judge's requests (protocol.hpp); with namespaces it is PID 1, so the box ends with it. Both are
// single-threaded, and both ignore the terminal's signals: they stop when the judge closes the
// socket.

#include <sched.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>

#include <csignal>

#include "judge/sandbox/supervisor/isolation/channel.hpp"
#include "judge/sandbox/supervisor/isolation/identity.hpp"
#include "judge/sandbox/supervisor/isolation/processes.hpp"
#include "judge/sandbox/supervisor/isolation/scratch.hpp"
#include "judge/sandbox/supervisor/serve.hpp"

namespace nonet::supervisor {
namespace {

// Runs `body`, and passes its failure on to the judge.
template <class Body>
void reporting_failure(Body body) {
  try {
    try {
      body();
    } catch (const std::exception& error) {
      send_reply({error.what()});
    }
  } catch (const JudgeGone&) {
    return;
  }
}

// Before Linux 5.14, RLIMIT_NPROC counts a user's processes in all namespaces together.
bool namespaces_count_processes() {
  utsname host{};
  return ::uname(&host) == 0 && ::strverscmp(host.release, "5.14") >= 0;
}

// PID 1 ignores a signal that it has no handler for, but a blocked one would queue up, and a later
// case could count the queue.
void discard_signals() {
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

void supervise(const protocol::BoxSetup& setup, const std::string& folder,
               std::optional<uid_t> user, const FilterBypassToken& token) {
  const bool has_namespaces = setup.mode == Mode::namespaces;
  const BoxFolders folders =
      has_namespaces ? enter_new_root(setup, user) : fill_host_folder(folder, setup, user);
  drop_privileges(user, setup.mode);
  checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  if (has_namespaces) discard_signals();
  // A process can join any group of its session, so the judge must not be in that session.
  if (setup.mode != Mode::none) checked(::setsid(), "start a session");
  serve(setup, folders, token,
        has_namespaces ? namespaces_count_processes() : user.value_or(0) > UINT16_MAX);
}

// If the host runs out of memory, the kernel kills a box first.
void volunteer_for_oom_killer() {
  const Fd file(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const ssize_t ignored = ::write(file.get(), "1000", 4);
}

void start_and_wait(const protocol::BoxSetup& setup, const std::string& folder,
                    std::optional<uid_t> user, const FilterBypassToken& token) {
  const bool has_namespaces = setup.mode == Mode::namespaces;
  const long namespaces =
      CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS;
  Pipe go = make_pipe();
  const auto child = static_cast<pid_t>(
      checked(::syscall(SYS_clone, SIGCHLD | (has_namespaces ? namespaces : 0), 0, 0, 0, 0),
              has_namespaces ? "make namespaces" : "start the supervisor"));
  if (child == 0) {
    go.write.reset();
    char go_byte = 0;
    if (::read(go.read.get(), &go_byte, 1) == 1) {
      volunteer_for_oom_killer();
      reporting_failure([&] { supervise(setup, folder, user, token); });
    }
    ::_exit(0);
  }
  if (has_namespaces) map_users(child, user);
  write_all(go.write.get(), "!", "start the supervisor");
  ::close(protocol::socket_fd);
  ::waitpid(child, nullptr, 0);
}

void run_keeper() {
  const auto setup = receive<protocol::BoxSetup>();
  const bool only_leaves_root = setup.mode == Mode::none && setup.leaves_root;
  const std::optional<uid_t> user = user_for_box(only_leaves_root ? Mode::landlock : setup.mode);
  if (only_leaves_root && !user && ::geteuid() == 0)
    throw JudgeError("root may not change user here");
  const FilterBypassToken token;
  checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  const std::string folder = setup.mode == Mode::namespaces ? "" : make_host_folder(setup, user);
  reporting_failure([&] { start_and_wait(setup, folder, user, token); });
  end_descendants(open_folder(AT_FDCWD, "/proc").get(), token, 0);
  if (!folder.empty()) {
    empty_folder(open_folder(AT_FDCWD, folder).get(), token);
    ::rmdir(folder.c_str());
  }
}

}  // namespace
}  // namespace nonet::supervisor

int main() {
  using namespace nonet::supervisor;
  sigset_t all;
  sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, nullptr);
  ::prctl(PR_SET_NAME, "nonet-box");
  ::umask(022);
  ::fcntl(protocol::spool_fd, F_SETFD, FD_CLOEXEC);
  reporting_failure(run_keeper);
}
