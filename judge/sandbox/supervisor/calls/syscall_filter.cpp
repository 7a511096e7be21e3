// An allow-list. Any other call fails with ENOSYS, which libraries take for an old kernel and work
// around; a call through another architecture's table kills the process. The refusals that a
// student is told of are in restrictions.hpp.
//
// A signal can interrupt a call that waits for the supervisor, even one that never fails otherwise.
// So the supervisor is asked only where there is no other way.

#include "judge/sandbox/supervisor/calls/syscall_filter.hpp"

#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "judge/sandbox/restrictions.hpp"
#include "judge/sandbox/supervisor/calls/file_calls.hpp"
#include "judge/sandbox/supervisor/calls/filter_rules.hpp"
#include "judge/sandbox/supervisor/isolation/landlock.hpp"

namespace nonet::supervisor {
namespace {

// The calls that set ids are here because a box has no privilege, and can gain none.
constexpr std::string_view harmless_calls =
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 sendfile "
    "copy_file_range lseek close close_range dup dup2 dup3 pipe pipe2 poll ppoll select pselect6 "
    "epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd eventfd2 signalfd "
    "signalfd4 timerfd_create timerfd_settime timerfd_gettime fstat statfs fstatfs getdents "
    "getdents64 getcwd fchdir ftruncate fsync fdatasync fadvise64 umask brk munmap mremap "
    "mprotect madvise msync mlock munlock membarrier fork vfork execve execveat exit exit_group "
    "wait4 waitid futex set_robust_list set_tid_address arch_prctl rt_sigaction "
    "rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack "
    "restart_syscall pause alarm getitimer setitimer timer_create timer_settime timer_gettime "
    "timer_getoverrun timer_delete nanosleep clock_nanosleep clock_gettime clock_getres "
    "gettimeofday time times getrusage getrlimit getpriority sched_yield sched_getaffinity "
    "sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max "
    "sched_rr_get_interval getcpu getpid getppid gettid getpgrp getpgid getsid getuid geteuid "
    "getgid getegid getresuid getresgid getgroups setuid setgid setreuid setregid setresuid "
    "setresgid uname sysinfo getrandom listen accept accept4 recvfrom recvmsg getsockname "
    "getpeername getsockopt shutdown landlock_add_rule landlock_restrict_self";

// The mounts or Landlock decide where these may go.
constexpr std::string_view calls_on_paths =
    "creat stat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat mkdir "
    "mkdirat mknod mknodat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink "
    "symlinkat";

// The notify handler is told of each private mapping from this size up, and of every shared one
// (anonymous mappings only).
constexpr std::uint64_t large_mapping = 32 << 20;

constexpr std::uint32_t allowed = SCMP_ACT_ALLOW;
constexpr std::uint32_t missing = SCMP_ACT_ERRNO(ENOSYS);
constexpr std::uint32_t does_nothing = SCMP_ACT_ERRNO(0);  // and reports success

// A path that starts from a descriptor needs no redirecting. AT_FDCWD is negative.
void add_path_rule(FilterRules& rules, const protocol::BoxSetup& setup, const std::string& call,
                   Conditions when = {}) {
  if (!setup.redirects_paths) return rules.allow(call, when);
  if (const int folder = path_call_named(call)->folder; folder != PathCall::none) {
    constexpr std::uint64_t sign = 1U << 31;
    when.push_back(has_bits(folder, sign, 0));
    rules.allow(call, when);
    when.back() = has_bits(folder, sign, sign);
  }
  rules.notify(call, allowed, when);
}

void add_open_rules(FilterRules& rules, const protocol::BoxSetup& setup) {
  const std::uint64_t nameless = setup.mode == Mode::landlock ? O_TMPFILE & ~O_DIRECTORY : 0;
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    // Before Landlock 3, O_RDONLY | O_TRUNC would empty a file that may only be read.
    add_path_rule(rules, setup, call, {has_bits(flags, nameless | O_TRUNC, 0)});
    add_path_rule(rules, setup, call, {has_bits(flags, nameless | O_ACCMODE, O_WRONLY)});
    add_path_rule(rules, setup, call, {has_bits(flags, nameless | O_ACCMODE, O_RDWR)});
    if (nameless != 0) rules.notify(call, allowed, {has_bits(flags, nameless, nameless)});
  }
  rules.allow_for_supervisor("openat2");
}

void add_file_rules(FilterRules& rules, const protocol::BoxSetup& setup) {
  for (const std::string& call : calls_in(calls_on_paths)) add_path_rule(rules, setup, call);
  setup.redirects_paths ? rules.notify("chdir", allowed) : rules.allow("chdir");
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK,
                            F_OFD_GETLK, F_GETPIPE_SZ, F_ADD_SEALS}) {
    rules.allow("fcntl", {int_equals(1, command)});
  }
  rules.notify_always("flock", does_nothing);
  for (const int command : {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW}) {
    rules.notify_always("fcntl", does_nothing, {int_equals(1, command)});
  }
  // A box has no terminal, so the requests for one get the usual "not a terminal".
  for (const unsigned request : {TCGETS, TCSETS, TCSETSW, TCSETSF, TIOCGPGRP, TIOCSPGRP, TIOCGWINSZ,
                                 FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.allow("ioctl", {int_equals(1, request)});
  }
  rules.allow_for_supervisor("ioctl");
  rules.add(does_nothing, "sync syncfs");
  rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP),
            "getxattr lgetxattr fgetxattr setxattr lsetxattr fsetxattr listxattr llistxattr "
            "flistxattr");
  if (setup.mode == Mode::namespaces) {
    rules.allow(attribute_calls);
    rules.allow("utime utimes");
    rules.allow("fallocate", {int_equals(1, 0)});  // other fallocate modes bypass RLIMIT_FSIZE
  } else {
    rules.notify(attribute_calls, missing);
    // This could fill the disk between two usage samples. When it fails, the C library writes the
    // bytes instead.
    rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
  }
}

// A core limit of 0 would start the host's crash reporter, so a call that changes it is ignored.
void add_limit_rules(FilterRules& rules) {
  const Condition own = int_equals(0, 0);
  for (const std::uint64_t bit : {1, 2, 4, 8}) {
    rules.allow("prlimit64", {own, has_bits(1, bit, ~RLIMIT_CORE & bit)});
    rules.allow("setrlimit", {has_bits(0, bit, ~RLIMIT_CORE & bit)});
  }
  const Condition core = int_equals(1, RLIMIT_CORE);
  rules.allow("prlimit64", {own, core, equals(2, 0)});
  rules.add(does_nothing, "prlimit64", {own, core, differs(2, 0)});
}

void add_process_rules(FilterRules& rules, Mode mode) {
  constexpr std::uint64_t refused = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET |
                                    CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP | CLONE_PTRACE;
  // The usage sampler reads one table of descriptors for each process, so its threads must share
  // it.
  rules.allow("clone", {has_bits(0, refused | CLONE_THREAD, 0)});
  rules.allow("clone", {has_bits(0, refused | CLONE_FILES, CLONE_FILES)});
  for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG}) {
    rules.allow("prctl", {int_equals(0, option)});
  }
  rules.allow("prctl", {int_equals(0, PR_SET_DUMPABLE), equals(1, 1)});
  rules.allow_for_supervisor("prctl", {int_equals(0, PR_SET_DUMPABLE), equals(1, 0)});
  rules.allow_for_supervisor("pidfd_open");
  rules.allow("setpriority", {int_equals(0, PRIO_PROCESS), equals(1, 0)});
  rules.notify_always("setpriority", missing, {int_equals(0, PRIO_PROCESS), differs(1, 0)});
  rules.notify("sched_setaffinity", missing);
  // Mono gives each thread the policy that it has already.
  rules.add(does_nothing, "sched_setscheduler", {equals(1, SCHED_OTHER)});
  rules.notify("sched_setscheduler", missing, {differs(1, SCHED_OTHER)});
  if (mode == Mode::namespaces) {
    rules.allow("setpgid setsid");
  } else {
    rules.notify("setpgid setsid", missing);
  }
  if (mode == Mode::namespaces || landlock_confines_signals()) {
    rules.allow(signalling_calls);
  } else {
    rules.notify(signalling_calls, SCMP_ACT_ERRNO(EPERM));
  }
}

void add_socket_rules(FilterRules& rules) {
  rules.notify("socket bind connect sendmsg", SCMP_ACT_ERRNO(EACCES));
  rules.notify_always("socketpair", allowed, {int_equals(0, AF_UNIX)});
  rules.allow("sendto", {equals(4, 0)});
  rules.notify_always("sendto", missing, {differs(4, 0)});
  // Other options change nothing on a Unix socket, or let it hold more of the kernel's memory.
  const Condition general = equals(1, SOL_SOCKET);
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    rules.allow("setsockopt", {general, equals(2, option)});
  }
  for (const int option :
       {SO_REUSEADDR, SO_REUSEPORT, SO_KEEPALIVE, SO_LINGER, SO_BROADCAST, SO_SNDBUF, SO_RCVBUF}) {
    rules.add(does_nothing, "setsockopt", {general, equals(2, option)});
  }
  rules.add(does_nothing, "setsockopt", {differs(1, SOL_SOCKET)});
}

void add_memory_rules(FilterRules& rules) {
  constexpr std::uint64_t kind = MAP_SHARED | MAP_ANONYMOUS;
  const Condition is_private = has_bits(3, kind, MAP_ANONYMOUS);
  rules.allow("mmap", {has_bits(3, kind, 0)});
  rules.allow("mmap", {has_bits(3, kind, MAP_SHARED)});
  rules.notify_always("mmap", SCMP_ACT_ERRNO(ENOMEM), {has_bits(3, kind, kind)});
  rules.allow("mmap", {is_private, {1, SCMP_CMP_LT, large_mapping, 0}});
  rules.notify_always("mmap", allowed, {is_private, {1, SCMP_CMP_GE, large_mapping, 0}});
}

long load_rules(const protocol::BoxSetup& setup, const FilterBypassToken& token,
                bool has_listener) {
  FilterRules rules(token, has_listener);
  rules.allow(harmless_calls);
  add_open_rules(rules, setup);
  add_file_rules(rules, setup);
  add_limit_rules(rules);
  add_process_rules(rules, setup.mode);
  add_socket_rules(rules);
  add_memory_rules(rules);
  for (const sandbox::Restriction& restriction : sandbox::always_refused) {
    for (const std::string& call : calls_in(restriction.calls)) {
      const bool supervisor_needs_it = call == "memfd_create" || call == "ptrace";
      supervisor_needs_it ? rules.notify(call, missing) : rules.notify_always(call, missing);
    }
  }
  return rules.load();
}

}  // namespace

Fd load_filter(const protocol::BoxSetup& setup, const FilterBypassToken& token) {
  if (setup.mode == Mode::none) return {};
  Fd listener(load_rules(setup, token, true));
  if (!listener) checked(load_rules(setup, token, false), "load the system call filter");
  // From Linux 6.6, the supervisor can wake on the caller's own processor, which is quicker.
  constexpr unsigned long set_flags = _IOW('!', 4, std::uint64_t);
  token.call(SYS_ioctl, listener.get(), set_flags, 1);
  return listener;
}

}  // namespace nonet::supervisor
