#pragma once

#include "judge/sandbox/supervisor/isolation/system.hpp"

namespace nonet::supervisor {

// The most files and folders that a run may make.
constexpr size_t scratch_entry_limit = 4096;

// A box's folders, as the supervisor holds them.
struct BoxFolders {
  std::string scratch_path;
  Fd scratch;
  Fd program;
  Fd proc;      // shows every process of the box, unlike the program's own /proc
  Fd last_pid;  // in a PID namespace: where to choose the next process id
};

// Builds a root that holds only the toolchain and the program, and moves into it. The caller is
// alone in new user, mount and PID namespaces.
BoxFolders enter_new_root(const protocol::BoxSetup& setup, std::optional<uid_t> user);

// What the kernel lets a run write. It is a little more than the limit, so that a run that wants
// too much can be told from one that uses exactly the limit.
Bytes scratch_capacity(const Limits& limits);

// Whether the disk that holds `folder` has room for what a run may write.
bool has_room(int folder, const Limits& limits);

// Makes an empty folder on the host, for the modes without a mount namespace.
std::string make_host_folder(const protocol::BoxSetup& setup, std::optional<uid_t> user);

// Lays a box's folders out in it.
BoxFolders fill_host_folder(const std::string& folder, const protocol::BoxSetup& setup,
                            std::optional<uid_t> user);

}  // namespace nonet::supervisor
