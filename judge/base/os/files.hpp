#pragma once

#include <filesystem>
#include <vector>

#include "judge/base/os/fd.hpp"
#include "judge/base/text/units.hpp"

namespace nonet {

namespace fs = std::filesystem;

// A path for a message.
std::string to_text(const fs::path& path);

// Opens a regular file that the user named. Throws InputError for anything else.
Fd open_regular_file(const fs::path& path);

// Throws InputError if the file can't be read or is larger than `limit`.
std::string read_file(const fs::path& path, Bytes limit);

// A folder's entries in byte order. Throws InputError.
std::vector<fs::path> list_folder(const fs::path& folder);

// These answer "no" where the standard functions would throw.
bool is_folder(const fs::path& path);
bool is_file(const fs::path& path);
bool is_within(const fs::path& path, const fs::path& folder);

// Makes a folder that the user named, with its parents, and checks that it can be written.
void make_folder(const fs::path& folder);

// New contents for a file, written beside it. The old file stays whole until commit().
class StagedFile {
 public:
  enum class Sync { to_disk, none };

  StagedFile(fs::path target, std::string_view contents, Sync sync = Sync::to_disk);
  StagedFile(StagedFile&& other) noexcept;
  ~StagedFile();

  void commit();

  // The staged files that lie in a folder. One stays there if its writer is killed.
  static std::vector<fs::path> found_in(const fs::path& folder);
  // Removes one of them, unless a process is still writing it.
  static void remove_if_abandoned(const fs::path& staged);

 private:
  fs::path target_;
  fs::path staged_;
  Fd file_;  // locked, to show that its writer is alive
};

// A reader sees the old contents or the new, never a part. Throws JudgeError.
void write_file(const fs::path& path, std::string_view contents);

fs::path temporary_folder();

// A new, private folder, which is removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// A file with no name, which therefore can't be left behind.
Fd make_nameless_file();

fs::path own_program();

// Looks for an executable file in each of `folders`, a list in the form of PATH.
std::optional<fs::path> find_program(const std::string& name, std::string_view folders);

// Changes when the file is replaced or rewritten.
std::string file_stamp(const fs::path& path);

// The variable's value, or "" if it is not set.
std::string environment(const char* name);

}  // namespace nonet
