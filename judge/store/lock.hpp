#pragma once

#include "judge/base/os/files.hpp"

namespace nonet::store {

// An exclusive lock on a folder, held until this object is destroyed or the process ends.
class FolderLock {
 public:
  // Throws InputError if it is taken: "FOLDER is in use by `user`; `remedy`".
  FolderLock(const fs::path& folder, std::string_view user, std::string_view remedy);

 private:
  Fd file_;
};

}  // namespace nonet::store
