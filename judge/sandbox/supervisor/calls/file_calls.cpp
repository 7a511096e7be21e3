#include "judge/sandbox/supervisor/calls/file_calls.hpp"

#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/statfs.h>

#include <algorithm>
#include <climits>

#include "judge/sandbox/supervisor/calls/box_paths.hpp"
#include "judge/sandbox/supervisor/isolation/processes.hpp"

namespace nonet::supervisor {
namespace {

constexpr int no_argument = PathCall::none;
constexpr size_t stat_size = sizeof(struct stat);

constexpr std::array path_calls{
    PathCall{"open"},
    PathCall{"creat"},
    PathCall{"openat", 0, 1},
    PathCall{"stat", no_argument, 0, no_argument, 1, stat_size},
    PathCall{"lstat", no_argument, 0, no_argument, 1, stat_size},
    PathCall{"newfstatat", 0, 1, no_argument, 2, stat_size},
    PathCall{"statx", 0, 1, no_argument, 4, sizeof(struct statx)},
    PathCall{"readlink", no_argument, 0, no_argument, 1},
    PathCall{"readlinkat", 0, 1, no_argument, 2},
    PathCall{"access"},
    PathCall{"faccessat", 0, 1},
    PathCall{"faccessat2", 0, 1},
    PathCall{"mkdir"},
    PathCall{"mkdirat", 0, 1},
    PathCall{"mknod"},
    PathCall{"mknodat", 0, 1},
    PathCall{"rmdir"},
    PathCall{"unlink"},
    PathCall{"unlinkat", 0, 1},
    PathCall{"rename", no_argument, 0, 1},
    PathCall{"renameat", 0, 1, 3},
    PathCall{"renameat2", 0, 1, 3},
    PathCall{"link", no_argument, 0, 1},
    PathCall{"linkat", 0, 1, 3},
    PathCall{"symlink", no_argument, 1, 0},
    PathCall{"symlinkat", 1, 2, 0},
};

// The entries of /proc/PID that say nothing about the host.
constexpr std::array<std::string_view, 10> process_entries{
    "status", "stat", "statm", "cmdline", "comm", "maps", "limits", "environ", "io", "fd"};

// For "/proc/self/status", or the same for another process of the run, its path inside /proc.
std::optional<std::string> process_entry(const BoxContext& box, const NotifiedCall& call,
                                         std::string_view path) {
  if (!path.starts_with("/proc/")) return std::nullopt;
  path.remove_prefix(6);
  const std::string owner(path.substr(0, path.find('/')));
  const std::string entry(path.substr(std::min(path.size(), owner.size() + 1)));
  if (std::ranges::count(process_entries, entry) == 0) return std::nullopt;
  for (const ProcessTasks& process : descendants(box.folders.proc.get())) {
    const std::string id = std::to_string(process.id);
    if (owner == "self" ? std::ranges::count(process.tasks, call.caller()) != 0 : owner == id) {
      if (process_group_of(box.folders.proc.get(), process.id) == ::getpgrp()) break;
      return std::string(id).append("/").append(entry);
    }
  }
  return std::nullopt;
}

void answer_open(const BoxContext& box, NotifiedCall& call, const PathCall& shape,
                 CallWorkers& workers) {
  const bool is_creat = shape.name == "creat";
  const int flags = is_creat ? O_WRONLY | O_CREAT | O_TRUNC : call.int_argument(shape.path + 1);
  const std::uint64_t mode = call.argument(shape.path + (is_creat ? 1 : 2)) & 07777;
  const bool closes_on_exec = (flags & O_CLOEXEC) != 0;
  // tmpfile() insists on /tmp. The file is made in the scratch folder, whichever folder was named.
  if ((flags & O_TMPFILE) == O_TMPFILE) {
    const Fd file(box.token.call(SYS_openat, box.folders.scratch.get(), address("."),
                                 O_TMPFILE | (flags & (O_ACCMODE | O_APPEND | O_EXCL)), 0600));
    return call.answer_with_file(file, closes_on_exec);
  }
  const std::string path = call.read_path(shape.path);
  if (const auto entry = process_entry(box, call, path)) {
    const Fd file(::openat(box.folders.proc.get(), entry->c_str(), O_RDONLY));
    return call.answer_with_file(file, closes_on_exec);
  }
  const auto place = redirected(box, call, path);
  if (!place) return call.proceed();
  workers.start(call, [&] {
    // A link into /proc/self/fd would open the worker's own descriptors.
    const open_how how{static_cast<unsigned>(flags), (flags & O_CREAT) != 0 ? mode : 0,
                       RESOLVE_NO_MAGICLINKS};
    const Fd file(
        box.token.call(SYS_openat2, AT_FDCWD, address(place->c_str()), address(&how), sizeof how));
    call.answer_with_file(file, closes_on_exec);
    return true;
  });
}

}  // namespace

const PathCall* path_call_named(std::string_view name) {
  const auto* found = std::ranges::find(path_calls, name, &PathCall::name);
  return found == path_calls.end() ? nullptr : found;
}

void answer_path_call(const BoxContext& box, NotifiedCall& call, const PathCall& shape,
                      CallWorkers& workers) {
  if (shape.name.starts_with("open") || shape.name == "creat")
    return answer_open(box, call, shape, workers);
  // The worker does not have the caller's descriptors.
  if (shape.second_path == 3 && call.int_argument(2) != AT_FDCWD) return call.proceed();
  if (shape.folder != no_argument && call.int_argument(shape.folder) != AT_FDCWD)
    return call.proceed();

  std::array<long, 5> arguments{};
  for (int index = 0; index < 5; ++index)
    arguments[index] = static_cast<long>(call.argument(index));
  std::array<std::string, 5> paths;
  bool is_redirected = false;
  for (const int index : {shape.path, shape.second_path}) {
    if (index == no_argument) continue;
    paths[index] = call.read_path(index);
    if (const auto place = redirected(box, call, paths[index])) {
      paths[index] = *place;
      is_redirected = true;
    }
    arguments[index] = address(paths[index].c_str());
  }
  if (!is_redirected) return call.proceed();

  std::array<char, PATH_MAX> buffer{};
  if (shape.result != no_argument) arguments[shape.result] = address(buffer.data());
  if (shape.result != no_argument && shape.result_size == 0) {
    arguments[shape.result + 1] = std::clamp(call.int_argument(shape.result + 1), 0, PATH_MAX);
  }
  workers.start(call, [&] {
    const auto& [a, b, c, d, e] = arguments;
    const long result = box.token.call(call.number(), a, b, c, d, e);
    if (result >= 0 && shape.result != no_argument) {
      const size_t size = shape.result_size != 0 ? shape.result_size : result;
      call.write(call.argument(shape.result), {buffer.data(), size});
    }
    call.answer(result);
    return true;
  });
}

void answer_attribute_call(const BoxContext& box, NotifiedCall& call) {
  const std::string name = call.name();
  const bool has_folder = name != "chmod" && name != "truncate";
  const int folder = has_folder ? call.int_argument(0) : AT_FDCWD;
  const int value = has_folder && name != "fchmod" ? 2 : 1;  // the mode, the size or the times
  const bool has_path = name != "fchmod" && call.argument(value - 1) != 0;

  std::string place = call.link_for(folder);
  if (has_path) {
    const std::string path = call.read_path(value - 1);
    place = redirected(box, call, path, folder)
                .value_or(path.starts_with('/') ? path : place + "/" + path);
  }
  const bool follows = name != "utimensat" || (call.argument(3) & AT_SYMLINK_NOFOLLOW) == 0;
  const ScratchFile file(box, box.folders.proc.get(), place, follows ? 0 : O_NOFOLLOW);
  if (!file) return call.fail(errno);

  const std::string path = file.path();
  const auto given = static_cast<long>(call.argument(value));
  if (name == "truncate") {
    return call.answer(box.token.call(SYS_truncate, address(path.c_str()), given));
  }
  if (name != "utimensat") {
    return call.answer(box.token.call(SYS_fchmodat, AT_FDCWD, address(path.c_str()), given));
  }
  std::string times = call.read(given, 2 * sizeof(timespec));
  times.resize(2 * sizeof(timespec));
  call.answer(box.token.call(SYS_utimensat, AT_FDCWD, address(path.c_str()),
                             given == 0 ? 0 : address(times.data())));
}

}  // namespace nonet::supervisor
