#include "judge/sandbox/restrictions.hpp"

#include <algorithm>

#include "judge/base/text/text.hpp"

namespace nonet::sandbox {

bool is_hidden_system_file(std::string_view path, const std::vector<std::string>& host_paths) {
  const auto starts = [&](std::string_view start) { return path.starts_with(start); };
  if (path.starts_with("/proc/")) {
    // A process's own folder, such as /proc/self or /proc/%d, is there.
    const std::string_view rest = path.substr(6);
    return !rest.empty() && rest[0] >= 'a' && rest[0] <= 'z' && !rest.starts_with("self");
  }
  constexpr std::array folders{"/sys/", "/dev/", "/etc/", "/usr/share/"};
  constexpr std::array devices{"/dev/null",    "/dev/zero", "/dev/full", "/dev/random",
                               "/dev/urandom", "/dev/std",  "/dev/fd",   "/dev/shm"};
  return std::ranges::any_of(folders, starts) && std::ranges::none_of(devices, starts) &&
         !contains(own_settings, path) && std::ranges::none_of(host_paths, starts);
}

}  // namespace nonet::sandbox
