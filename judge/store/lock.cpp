#include "judge/store/lock.hpp"

#include <sys/file.h>

#include <fmt/format.h>

#include "judge/base/os/interrupt.hpp"

namespace nonet::store {
namespace {

constexpr const char* lock_name = ".lock";
constexpr const char* repair_lock_name = ".repair-lock";

int open_lock(const fs::path& path, int flags) {
  return ::open(path.c_str(), O_RDWR | O_CLOEXEC | flags, 0600);
}

bool try_lock(const Fd& file) { return ::flock(file.get(), LOCK_EX | LOCK_NB) == 0; }

// Some cluster file systems have no locks. That is no reason to refuse to work on them.
bool is_refused(const Fd& file) { return !try_lock(file) && errno == EWOULDBLOCK; }

// It polls, because Ctrl-C does not end a blocking flock.
void wait_for_lock(const Fd& file) {
  while (is_refused(file)) wait_for({}, std::chrono::milliseconds(10));
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder, std::string_view user, std::string_view remedy)
    : file_(checked(open_lock(folder / lock_name, O_CREAT), "lock " + to_text(folder))) {
  if (!is_refused(file_)) return;
  const Fd repair_file(open_lock(folder / repair_lock_name, 0));
  if (repair_file) wait_for_lock(repair_file);
  if (is_refused(file_)) {
    throw InputError(fmt::format("{} is in use by {}; {}", to_text(folder), user, remedy));
  }
}

std::optional<FolderLock> FolderLock::for_repair(const fs::path& folder) {
  FolderLock lock;
  lock.repair_file_ = Fd(open_lock(folder / repair_lock_name, O_CREAT));
  lock.file_ = Fd(open_lock(folder / lock_name, O_CREAT));
  if (!lock.repair_file_ || !lock.file_) return std::nullopt;
  wait_for_lock(lock.repair_file_);
  if (!try_lock(lock.file_)) return std::nullopt;
  return lock;
}

}  // namespace nonet::store
