#include "judge/base/os/files.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <random>

#include <fmt/format.h>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet {
namespace {

std::string staged_name(std::uint32_t number) { return fmt::format(".nonet-{:08x}.part", number); }

bool is_staged_name(const std::string& name) {
  constexpr size_t first_digit = 7;
  return name.size() > first_digit &&
         name == staged_name(std::strtoul(&name[first_digit], nullptr, 16));
}

// Makes a new file and locks it. Until it is locked it looks abandoned, and may be removed.
Fd create_locked(const fs::path& path, std::string_view action) {
  for (;;) {
    Fd file(checked(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), action));
    ::flock(file.get(), LOCK_EX);  // Where there are no locks, nothing is taken for abandoned.
    if (::access(path.c_str(), F_OK) == 0) return file;
  }
}

}  // namespace

std::string to_text(const fs::path& path) { return printable_line(path.string()); }

Fd open_regular_file(const fs::path& path) {
  Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0) {
    const int number = errno;
    throw InputError(fmt::format("{}: cannot read it: {}; check its {}", to_text(path),
                                 errno_text(number), number == EACCES ? "permissions" : "name"));
  }
  if (!S_ISREG(status.st_mode)) {
    throw InputError(to_text(path) + ": this is not an ordinary file; name a file instead");
  }
  return file;
}

std::string read_file(const fs::path& path, Bytes limit) {
  const Fd file = open_regular_file(path);
  const Bytes size{static_cast<std::uint64_t>(checked(::lseek(file.get(), 0, SEEK_END), "seek"))};
  if (size > limit) {
    throw InputError(fmt::format("{}: the file is {}, and the limit is {}; make it smaller",
                                 to_text(path), to_text(size), to_text(limit)));
  }
  std::string bytes(size.count, '\0');
  size_t done = 0;
  while (done < bytes.size()) {
    const ssize_t got = ::pread(file.get(), bytes.data() + done, bytes.size() - done, done);
    if (got == 0) break;
    done += checked(got, "read " + to_text(path));
  }
  bytes.resize(done);
  return bytes;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  if (error) {
    throw InputError(fmt::format("{}: cannot list the folder: {}; check its name and permissions",
                                 to_text(folder), error.message()));
  }
  std::ranges::sort(entries, {}, &fs::path::native);
  return entries;
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_within(const fs::path& path, const fs::path& folder) {
  std::error_code ignored;
  const fs::path inner = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  const fs::path outer = fs::canonical(folder, ignored);
  return !outer.empty() &&
         std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error && ::access(folder.c_str(), W_OK | X_OK) != 0) {
    error.assign(errno, std::generic_category());
  }
  if (!error) return;
  const std::string message =
      fmt::format("{}: cannot write in this folder: {}", to_text(folder), error.message());
  if (error.value() == ENOSPC || error.value() == EDQUOT) throw JudgeError(message);
  throw InputError(message + "; choose another");
}

StagedFile::StagedFile(fs::path target, std::string_view contents, Sync sync)
    : target_(std::move(target)),
      staged_(target_.parent_path() / staged_name(std::random_device()())) {
  const std::string action = "write " + to_text(target_);
  file_ = create_locked(staged_, action);
  try {
    write_all(file_.get(), contents, action);
    if (sync == Sync::to_disk) checked(::fdatasync(file_.get()), action);
    // NFS reports a failed write when a descriptor is closed. Closing a copy keeps the lock.
    checked(::close(checked(::fcntl(file_.get(), F_DUPFD_CLOEXEC, 0), action)), action);
  } catch (const JudgeError&) {
    ::unlink(staged_.c_str());
    throw;
  }
}

StagedFile::StagedFile(StagedFile&& other) noexcept
    : target_(std::move(other.target_)),
      staged_(std::exchange(other.staged_, {})),
      file_(std::move(other.file_)) {}

StagedFile::~StagedFile() {
  if (!staged_.empty()) ::unlink(staged_.c_str());
}

void StagedFile::commit() {
  const std::string action = "replace " + to_text(target_);
  checked(::rename(staged_.c_str(), target_.c_str()), action);
  staged_.clear();
  file_.reset();
}

std::vector<fs::path> StagedFile::found_in(const fs::path& folder) {
  std::vector<fs::path> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_staged_name(entry->path().filename()) && is_file(*entry)) found.push_back(*entry);
  }
  return found;
}

void StagedFile::remove_if_abandoned(const fs::path& staged) {
  const Fd file(::open(staged.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  if (file && ::flock(file.get(), LOCK_SH | LOCK_NB) == 0) ::unlink(staged.c_str());
}

void write_file(const fs::path& path, std::string_view contents) {
  StagedFile(path, contents).commit();
}

fs::path temporary_folder() {
  const std::string chosen = environment("TMPDIR");
  return is_folder(chosen) ? fs::absolute(chosen) : "/tmp";
}

TemporaryFolder::TemporaryFolder() {
  std::string name = temporary_folder() / "nonet-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) checked(-1, "make a temporary folder (set TMPDIR)");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Fd make_nameless_file() {
  const fs::path folder = temporary_folder();
  if (Fd file(::open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, 0600)); file) return file;
  std::string name = folder / "nonet-XXXXXX";
  const std::string action = "make a temporary file in " + to_text(folder) + " (set TMPDIR)";
  Fd file(checked(::mkostemp(name.data(), O_CLOEXEC), action));
  ::unlink(name.c_str());
  return file;
}

fs::path own_program() { return fs::read_symlink("/proc/self/exe"); }

std::optional<fs::path> find_program(const std::string& name, std::string_view folders) {
  for (const std::string_view folder : split(folders, ':')) {
    const fs::path path = fs::path(folder) / name;
    if (is_file(path) && ::access(path.c_str(), X_OK) == 0) return path;
  }
  return std::nullopt;
}

std::string file_stamp(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return "absent";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace nonet
