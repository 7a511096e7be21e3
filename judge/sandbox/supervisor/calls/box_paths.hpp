#pragma once

#include "judge/sandbox/supervisor/calls/notified_call.hpp"

// What the paths in a program's calls mean.
namespace nonet::supervisor {

// Under Landlock a box has no root of its own. This gives the real place of "/tmp/notes",
// "/dev/shm/queue" or "/etc/passwd", and nothing for a path that means what it says. A relative
// path starts from the caller's descriptor `folder`.
std::optional<std::string> redirected(const BoxContext& box, const NotifiedCall& call,
                                      const std::string& path, int folder = AT_FDCWD);

// Whether a chdir call names a folder such as "/tmp/notes". Nobody can make that call for the
// program. "/tmp" itself works, since the paths that start from there are redirected.
bool enters_redirected_folder(const BoxContext& box, NotifiedCall& call);

// A file in the scratch folder, held open so that its name can't be made to lead elsewhere.
class ScratchFile {
 public:
  // `path` starts from our own descriptor `folder`. If there is no such file, or it is not in the
  // scratch folder, the result is false and errno says why.
  ScratchFile(const BoxContext& box, int folder, const std::string& path, int flags = 0);

  explicit operator bool() const { return static_cast<bool>(file_); }
  std::string path() const { return "/proc/self/fd/" + std::to_string(file_.get()); }

 private:
  Fd file_;
};

}  // namespace nonet::supervisor
