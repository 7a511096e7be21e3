#pragma once

#include "judge/base/os/files.hpp"

namespace nonet::store {

// An exclusive lock on a folder, held until this object is destroyed or the process ends.
class FolderLock {
 public:
  // Throws InputError if it is taken: "FOLDER is in use by `user`; `remedy`".
  FolderLock(const fs::path& folder, std::string_view user, std::string_view remedy);

  // The lock for a short repair, or nothing if the folder is in use or can't be locked. Whoever
  // wants the folder during a repair waits for it, and is not refused.
  static std::optional<FolderLock> for_repair(const fs::path& folder);

 private:
  FolderLock() = default;

  Fd repair_file_;  // a repair takes it before `file_`, and lets go of it after
  Fd file_;
};

}  // namespace nonet::store
