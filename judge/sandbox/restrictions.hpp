#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace nonet::sandbox {

// Something that a right program may want, and that no box allows.
struct Restriction {
  std::string_view calls;  // the system calls that ask for it
  std::string_view what;
  std::string_view instead;  // what works in a box; may be empty
};

// The filter passes these calls to the supervisor, which refuses them and tells the judge. Calls
// that runtimes try by themselves at every start, such as io_uring_setup, must not be listed.
inline constexpr std::array always_refused{
    Restriction{"shmget shmat shmctl shmdt", "System V shared memory", "shm_open and mmap"},
    Restriction{"semget semop semtimedop semctl", "System V semaphores", "sem_open and sem_init"},
    Restriction{"msgget msgsnd msgrcv msgctl mq_open mq_unlink", "message queues",
                "pipes and Unix sockets"},
    Restriction{"memfd_create", "files in memory", "tmpfile and shm_open"},
    Restriction{"ptrace process_vm_readv process_vm_writev perf_event_open", "tracing a process"},
    Restriction{"inotify_init inotify_init1 fanotify_init", "watching files for changes"},
    Restriction{"chown fchown lchown fchownat", "changing the owner of a file"},
    Restriction{"splice tee vmsplice", "moving pages between pipes", "read, write and sendfile"},
    Restriction{"io_setup", "the kernel's asynchronous I/O", "aio_read and aio_write"},
    Restriction{"add_key request_key keyctl", "the kernel's keyrings"},
    Restriction{"sched_setparam sched_setattr", "real-time scheduling"},
    Restriction{"unshare setns mount umount2 chroot pivot_root sethostname settimeofday "
                "clock_settime",
                "changing the system"},
};

// These are refused only for some of their arguments.
inline constexpr std::array sometimes_refused{
    Restriction{"bind connect sendto", "network sockets, even to localhost",
                "Unix sockets (AF_UNIX)"},
    Restriction{"socket socketpair", "more than 128 sockets in one run"},
    Restriction{"sendmsg", "sendmsg in a program that has datagram sockets", "send and sendto"},
    Restriction{"chdir", "changing to a folder below /tmp, in its landlock mode",
                "a folder below the current one"},
    Restriction{"sched_setscheduler", "real-time scheduling"},
    Restriction{"setpriority sched_setaffinity", "scheduling a process or a thread by its id",
                "the id 0 and nice"},
};

constexpr int socket_limit = 128;  // each can hold a few hundred KiB of the kernel's memory

// The files of /etc that a box has its own copy of.
constexpr std::array<std::string_view, 3> own_settings{"/etc/passwd", "/etc/group", "/etc/hosts"};

// Whether any Linux machine may have this file, and a box that shows `host_paths` does not. An
// example is /proc/cpuinfo.
bool is_hidden_system_file(std::string_view path, const std::vector<std::string>& host_paths);

// `calls` is a list of names, with a space between them.
inline bool is_listed(const std::string& call, std::string_view calls) {
  return (" " + std::string(calls) + " ").find(" " + call + " ") != std::string::npos;
}

}  // namespace nonet::sandbox
