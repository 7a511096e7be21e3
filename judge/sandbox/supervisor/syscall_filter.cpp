// An allow-list. Any other call fails with ENOSYS, which libraries take for an old kernel and work
// around; a call through another architecture's table kills the process. Notably absent: sockets,
// ptrace and similar calls, memfds, System V and POSIX IPC, keyrings, io_uring, inotify, extended
// attributes, namespaces, setsid and priorities.

#include "judge/sandbox/supervisor/syscall_filter.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <memory>

#include <seccomp.h>

namespace nonet::supervisor {
namespace {

constexpr std::string_view harmless_calls =
    "read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 dup3 "
    "pipe pipe2 poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait "
    "epoll_pwait eventfd eventfd2 stat lstat fstat newfstatat statx statfs fstatfs access "
    "faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir creat mkdir "
    "mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat "
    "ftruncate fsync fdatasync fadvise64 umask brk munmap mremap mprotect madvise msync "
    "membarrier fork vfork execve exit exit_group wait4 waitid futex set_robust_list "
    "set_tid_address rseq arch_prctl rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending "
    "rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall pause alarm getitimer setitimer "
    "nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage "
    "getrlimit sched_yield sched_getaffinity sched_getparam sched_getscheduler "
    "sched_get_priority_min sched_get_priority_max getcpu getpid getppid gettid getpgrp getuid "
    "geteuid getgid getegid getresuid getresgid getgroups uname sysinfo getrandom recvfrom "
    "getsockname shutdown landlock_add_rule landlock_restrict_self";

// Harmless on a private, read-only root; on the host's root they could change any of the user's
// files.
constexpr std::string_view calls_on_any_file =
    "chmod fchmod fchmodat truncate utime utimes utimensat";

constexpr std::string_view signalling_calls = "kill tkill tgkill";

// The notify handler is told of each private mapping from this size up, and of every shared one
// (anonymous mappings only).
constexpr std::uint64_t large_mapping = 32 << 20;

using Condition = scmp_arg_cmp;

Condition equals(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_EQ, value, 0};
}

Condition has_bits(unsigned argument, std::uint64_t mask, std::uint64_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// The kernel reads only the low half of an `int` argument.
Condition int_equals(unsigned argument, std::uint32_t value) {
  return has_bits(argument, UINT32_MAX, value);
}

class Rules {
 public:
  Rules() : context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release) {
    if (!context_) throw JudgeError("cannot start libseccomp");
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  }

  // `calls` is a list of names. Those that this architecture lacks are skipped.
  void add(std::uint32_t action, std::string_view calls, std::vector<Condition> when = {}) {
    while (!calls.empty()) {
      const std::string name(calls.substr(0, calls.find(' ')));
      calls.remove_prefix(std::min(calls.size(), name.size() + 1));
      const int number = seccomp_syscall_resolve_name(name.c_str());
      if (number < 0) continue;
      errno = -seccomp_rule_add_array(context_.get(), action, number, when.size(), when.data());
      if (errno != 0) checked(-1, "add a filter rule for " + name);
    }
  }

  void allow(std::string_view calls, std::vector<Condition> when = {}) {
    add(SCMP_ACT_ALLOW, calls, std::move(when));
  }

  // Loaded without seccomp_load(), to see the kernel's own error and to leave speculation settings
  // as they are.
  long load(unsigned flags) const {
    const Pipe pipe = make_pipe();
    errno = -seccomp_export_bpf(context_.get(), pipe.write.get());
    if (errno != 0) checked(-1, "compile the filter");
    std::vector<sock_filter> code(BPF_MAXINSNS);
    const size_t size = checked(::read(pipe.read.get(), code.data(), code.size() * sizeof code[0]),
                                "compile the filter");
    const sock_fprog program{static_cast<unsigned short>(size / sizeof code[0]), code.data()};
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                     &program);
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

void add_open_rules(Rules& rules, Mode mode, const FilterBypassToken& token,
                    bool has_notify_handler) {
  // tmpfile() insists on /tmp. Where that is the host's, the notify handler supplies the file.
  const std::uint64_t nameless =
      mode == Mode::landlock && has_notify_handler ? O_TMPFILE & ~O_DIRECTORY : 0;
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    // Before Landlock 3, O_RDONLY | O_TRUNC would empty a file that may only be read.
    rules.allow(call, {has_bits(flags, nameless | O_TRUNC, 0)});
    rules.allow(call, {has_bits(flags, nameless | O_ACCMODE, O_WRONLY)});
    rules.allow(call, {has_bits(flags, nameless | O_ACCMODE, O_RDWR)});
    if (nameless == 0) continue;
    const Condition is_nameless = has_bits(flags, nameless, nameless);
    rules.allow(call, {is_nameless, equals(5, token.secret())});
    rules.add(SCMP_ACT_NOTIFY, call, {is_nameless, {5, SCMP_CMP_NE, token.secret(), 0}});
  }
}

void add_file_rules(Rules& rules, Mode mode, const Condition& has_bypass_token) {
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    rules.allow("fcntl", {int_equals(1, command)});
  }
  rules.allow("fcntl", {int_equals(1, F_ADD_SEALS)});
  // A lock on a toolchain file would be seen by the host and by other boxes. So these calls report
  // success, and lock nothing.
  rules.add(SCMP_ACT_ERRNO(0), "flock");
  rules.add(SCMP_ACT_ERRNO(0), "fcntl", {int_equals(1, F_SETLK)});
  rules.add(SCMP_ACT_ERRNO(0), "fcntl", {int_equals(1, F_SETLKW)});
  for (const unsigned request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
    rules.allow("ioctl", {int_equals(1, request)});
  }
  rules.allow("ioctl", {has_bypass_token});
  if (mode == Mode::namespaces) {
    rules.allow(calls_on_any_file);
    rules.allow("fallocate", {int_equals(1, 0)});  // other fallocate modes bypass RLIMIT_FSIZE
  } else {
    // This could fill the disk between two usage samples. When it fails, the C library writes the
    // bytes instead.
    rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
    rules.allow(calls_on_any_file, {has_bypass_token});
  }
}

// A core limit of 0 would start the host's crash reporter, so a call that changes it reports
// success, and does nothing.
void add_limit_rules(Rules& rules) {
  const Condition own = int_equals(0, 0);
  for (const std::uint64_t bit : {1, 2, 4, 8}) {
    rules.allow("prlimit64", {own, has_bits(1, bit, ~RLIMIT_CORE & bit)});
    rules.allow("setrlimit", {has_bits(0, bit, ~RLIMIT_CORE & bit)});
  }
  const Condition core = int_equals(1, RLIMIT_CORE);
  rules.allow("prlimit64", {own, core, equals(2, 0)});
  rules.add(SCMP_ACT_ERRNO(0), "prlimit64", {own, core, {2, SCMP_CMP_NE, 0, 0}});
}

void add_process_rules(Rules& rules, const Condition& has_bypass_token) {
  constexpr std::uint64_t refused = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET |
                                    CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP | CLONE_PARENT;
  // The usage sampler reads one table of descriptors for each process, so its threads must share
  // it.
  rules.allow("clone", {has_bits(0, refused | CLONE_THREAD, 0)});
  rules.allow("clone", {has_bits(0, refused | CLONE_FILES, CLONE_FILES)});
  for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG}) {
    rules.allow("prctl", {int_equals(0, option)});
  }
  rules.allow("setpgid sched_setaffinity memfd_create recvmsg", {has_bypass_token});
  rules.allow("sendto", {equals(4, 0)});  // on a socket pair, and never to an address
  rules.add(SCMP_ACT_ERRNO(EACCES), "socket");
}

void add_notify_rules(Rules& rules, Mode mode, const FilterBypassToken& token,
                      bool has_notify_handler) {
  const auto ask_or = [&](std::uint32_t fixed) {
    return has_notify_handler ? SCMP_ACT_NOTIFY : fixed;
  };
  constexpr std::uint64_t kind = MAP_SHARED | MAP_ANONYMOUS;
  rules.allow("mmap", {has_bits(3, kind, 0)});
  rules.allow("mmap", {has_bits(3, kind, MAP_SHARED)});
  rules.add(ask_or(SCMP_ACT_ERRNO(ENOMEM)), "mmap", {has_bits(3, kind, kind)});
  rules.allow("mmap", {has_bits(3, kind, MAP_ANONYMOUS), {1, SCMP_CMP_LT, large_mapping, 0}});
  rules.add(ask_or(SCMP_ACT_ALLOW), "mmap",
            {has_bits(3, kind, MAP_ANONYMOUS), {1, SCMP_CMP_GE, large_mapping, 0}});
  rules.add(ask_or(SCMP_ACT_ALLOW), "socketpair", {int_equals(0, AF_UNIX)});
  if (mode == Mode::namespaces) {
    rules.allow(signalling_calls);
  } else {
    rules.allow(signalling_calls, {equals(5, token.secret())});
    rules.add(ask_or(SCMP_ACT_ERRNO(EPERM)), signalling_calls,
              {{5, SCMP_CMP_NE, token.secret(), 0}});
  }
}

long load_rules(Mode mode, const FilterBypassToken& token, bool has_notify_handler) {
  Rules rules;
  const Condition has_bypass_token = equals(5, token.secret());
  rules.allow(harmless_calls);
  add_open_rules(rules, mode, token, has_notify_handler);
  add_file_rules(rules, mode, has_bypass_token);
  add_limit_rules(rules);
  add_process_rules(rules, has_bypass_token);
  add_notify_rules(rules, mode, token, has_notify_handler);
  return rules.load(has_notify_handler ? SECCOMP_FILTER_FLAG_NEW_LISTENER : 0);
}

}  // namespace

Fd load_filter(Mode mode, const FilterBypassToken& token) {
  if (mode == Mode::none) return {};
  if (Fd listener(load_rules(mode, token, true)); listener) return listener;
  checked(load_rules(mode, token, false), "load the system call filter");
  return {};
}

}  // namespace nonet::supervisor
