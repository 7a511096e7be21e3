#include "judge/store/lock.hpp"

#include <sys/file.h>

#include <fmt/format.h>

namespace nonet::store {

FolderLock::FolderLock(const fs::path& folder, std::string_view user, std::string_view remedy)
    : file_(checked(::open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                    "lock " + to_text(folder))) {
  // Some cluster file systems have no locks. That is no reason to refuse to work on them.
  if (::flock(file_.get(), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
    throw InputError(fmt::format("{} is in use by {}; {}", to_text(folder), user, remedy));
  }
}

}  // namespace nonet::store
