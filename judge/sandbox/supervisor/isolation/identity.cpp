#include "judge/sandbox/supervisor/isolation/identity.hpp"

#include <grp.h>
#include <linux/capability.h>
#include <sys/prctl.h>

#include <algorithm>
#include <cstdio>

namespace nonet::supervisor {
namespace {

constexpr uid_t nobody = 65534;
constexpr uid_t first_private_user = 0x7F000000;  // above the ranges that distributions hand out
constexpr int cap_checkpoint_restore = 40;

using Capabilities = std::array<__user_cap_data_struct, 2>;

Capabilities own_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  Capabilities sets{};
  checked(::syscall(SYS_capget, &header, sets.data()), "read capabilities");
  return sets;
}

struct IdRange {
  unsigned long first = 0;
  unsigned long count = 0;
};

std::vector<IdRange> own_ranges(const std::string& map) {
  const std::string text = read_at(AT_FDCWD, "/proc/self/" + map);
  std::vector<IdRange> ranges;
  IdRange range;
  int used = 0;
  for (const char* rest = text.c_str();
       std::sscanf(rest, "%lu %*u %lu%n", &range.first, &range.count, &used) == 2; rest += used) {
    ranges.push_back(range);
  }
  return ranges;
}

bool exists_here(uid_t id) {
  for (const char* map : {"uid_map", "gid_map"}) {
    const auto ranges = own_ranges(map);
    const auto holds = [&](IdRange range) { return id - range.first < range.count; };
    if (!ranges.empty() && std::ranges::none_of(ranges, holds)) return false;
  }
  return true;
}

void write_setting(pid_t child, const std::string& name, const std::string& text) {
  const std::string path = "/proc/" + std::to_string(child) + "/" + name;
  const Fd file(checked(::open(path.c_str(), O_WRONLY | O_CLOEXEC), "open " + name));
  write_all(file.get(), text, "write " + name);
}

std::string map_line(unsigned long inside, unsigned long outside, unsigned long count) {
  return std::to_string(inside) + " " + std::to_string(outside) + " " + std::to_string(count) +
         "\n";
}

}  // namespace

std::optional<uid_t> user_for_box(Mode mode) {
  const unsigned needed = 1U << CAP_SETUID | 1U << CAP_SETGID | 1U << CAP_CHOWN;
  if (mode == Mode::none || ::geteuid() != 0 ||
      (own_capabilities()[0].effective & needed) != needed) {
    return std::nullopt;
  }
  // Without a namespace to count processes in, each box takes a user of its own.
  const uid_t own = first_private_user + ::getpid();
  if (mode == Mode::landlock && exists_here(own)) return own;
  if (exists_here(nobody)) return nobody;
  return std::nullopt;
}

void map_users(pid_t child, std::optional<uid_t> user) {
  if (!user) {
    write_setting(child, "setgroups", "deny");
    write_setting(child, "uid_map", map_line(nobody, ::geteuid(), 1));
    write_setting(child, "gid_map", map_line(nobody, ::getegid(), 1));
    return;
  }
  // Root maps every id to itself, so that it can reach a toolchain in anyone's folder.
  for (const char* map : {"uid_map", "gid_map"}) {
    std::string text;
    for (const IdRange range : own_ranges(map)) {
      text += map_line(range.first, range.first, range.count);
    }
    write_setting(child, map, text);
  }
}

void drop_privileges(std::optional<uid_t> user, Mode mode) {
  if (mode == Mode::none && !user) return;
  for (int capability = 0; ::prctl(PR_CAPBSET_DROP, capability, 0, 0, 0) == 0;) ++capability;
  if (user) {
    checked(::prctl(PR_SET_KEEPCAPS, 1, 0, 0, 0), "keep capabilities");
    checked(::setgroups(0, nullptr), "leave root's groups");
    checked(::setresgid(*user, *user, *user), "change group");
    checked(::setresuid(*user, *user, *user), "change user");
  }
  Capabilities kept{};
  if (mode == Mode::namespaces) {
    kept[1].permitted = own_capabilities()[1].permitted & CAP_TO_MASK(cap_checkpoint_restore);
    kept[1].effective = kept[1].permitted;
  }
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  checked(::syscall(SYS_capset, &header, kept.data()), "drop capabilities");
  checked(::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbid new privileges");
  checked(::prctl(PR_SET_DUMPABLE, 0, 0, 0, 0), "hide the supervisor's memory");
}

}  // namespace nonet::supervisor
