#include "judge/sandbox/supervisor/calls/box_paths.hpp"

#include <algorithm>

namespace nonet::supervisor {
namespace {

// The box itself, or a toolchain, may lie in the host's /tmp. `top` is such as "/tmp/nonet-box-1".
bool holds_host_files(const BoxContext& box, std::string_view top) {
  const auto is_inside = [&](const std::string& path) { return is_at_or_below(path, top); };
  return is_inside(box.folders.scratch_path) || is_inside(box.setup.shared_folder) ||
         std::ranges::any_of(box.setup.host_paths, is_inside);
}

// A program that finds such a file, and then may not read it, fails where it would have coped.
bool is_hidden_setting(const BoxContext& box, const std::string& path) {
  return path.starts_with("/etc/") &&
         std::ranges::none_of(box.setup.host_paths, [&](const std::string& shown) {
           return is_at_or_below(path, shown) || is_at_or_below(shown, path);
         });
}

}  // namespace

std::optional<std::string> redirected(const BoxContext& box, const NotifiedCall& call,
                                      const std::string& path, int folder) {
  if (box.setup.mode != Mode::landlock || path.empty()) return std::nullopt;
  const std::string full =
      path[0] == '/' ? path : link_at(box.folders.proc.get(), call.link_for(folder)) + "/" + path;
  if (is_hidden_setting(box, full)) return box.folders.scratch_path + "/.." + full;
  for (const std::string_view temporary : {"/tmp", "/dev/shm"}) {
    if (!is_at_or_below(full, temporary)) continue;
    const std::string top = full.substr(0, full.find('/', temporary.size() + 1));
    if (top.size() > temporary.size() + 1 && holds_host_files(box, top)) break;
    return box.folders.scratch_path + full.substr(temporary.size());
  }
  return std::nullopt;
}

bool enters_redirected_folder(const BoxContext& box, NotifiedCall& call) {
  const auto place = redirected(box, call, call.read_path(0));
  return place && place->size() > box.folders.scratch_path.size() + 1 &&
         ScratchFile(box, AT_FDCWD, *place, O_DIRECTORY);
}

ScratchFile::ScratchFile(const BoxContext& box, int folder, const std::string& path, int flags)
    : file_(box.token.call(SYS_openat, folder, address(path.c_str()), O_PATH | O_CLOEXEC | flags)) {
  if (!file_) return;
  const std::string place =
      link_at(box.folders.proc.get(), "self/fd/" + std::to_string(file_.get()));
  if (is_at_or_below(place, box.folders.scratch_path)) return;
  file_.reset();
  errno = EACCES;
}

}  // namespace nonet::supervisor
