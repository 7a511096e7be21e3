#include "judge/store/snapshot.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>

#include "judge/base/os/blob.hpp"
#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/base/text/text.hpp"

namespace nonet::store {
namespace {

constexpr int snapshot_attempts = 50;

// The file, then its write-ahead log or its journal if a command is running or was killed.
std::vector<fs::path> files_with_data(const fs::path& file) {
  std::vector<fs::path> files{file};
  for (const char* suffix : {"-wal", "-journal"}) {
    if (is_file(file.native() + suffix)) files.emplace_back(file.native() + suffix);
  }
  return files;
}

void copy_pages(const std::string& name, int flags, SQLite::Database& target) {
  SQLite::Database source(name, flags);
  source.exec("SELECT count(*) FROM sqlite_master");  // The first read recovers after a crash.
  SQLite::Backup(target, source).executeStep();
}

// With "immutable", SQLite needs no other file, but it would ignore a log or a journal. So those
// are recovered in a private copy.
void copy_once(const std::vector<fs::path>& files, SQLite::Database& target) {
  for (const fs::path& file : files) open_regular_file(file);
  if (files.size() == 1) {
    return copy_pages("file:" + url_encode(files[0].native()) + "?immutable=1",
                      SQLite::OPEN_READONLY | SQLite::OPEN_URI, target);
  }
  const TemporaryFolder copy;
  for (const fs::path& file : files) {
    StagedFile(copy.path() / file.filename(), Blob::of_file(file).text(), StagedFile::Sync::none)
        .commit();
  }
  copy_pages(copy.path() / files[0].filename(), SQLite::OPEN_READWRITE, target);
}

}  // namespace

bool can_write_database(const fs::path& file) {
  std::error_code absent;
  const fs::path real = fs::weakly_canonical(fs::absolute(file), absent);
  const auto can_write = [](const fs::path& path) {
    return ::access(path.c_str(), W_OK) == 0 || errno == ENOENT;
  };
  return can_write(real.parent_path()) && can_write(real.native() + "-shm") &&
         std::ranges::all_of(files_with_data(real), can_write);
}

// Another user may be writing meanwhile. The copy counts only if no file changed while it was made.
void copy_snapshot(const fs::path& file, SQLite::Database& target) {
  std::error_code absent;
  const fs::path real = fs::weakly_canonical(fs::absolute(file), absent);
  const auto stamps = [&] { return mapped(files_with_data(real), file_stamp); };
  for (int attempt = 0; attempt < snapshot_attempts; ++attempt) {
    const Words before = stamps();
    try {
      copy_once(files_with_data(real), target);
      if (stamps() == before) return;
    } catch (const std::exception&) {
      if (stamps() == before) throw;
    }
    wait_for({}, std::chrono::milliseconds(20));
  }
  throw InputError(to_text(file) + " keeps changing; wait until the other nonet has finished");
}

}  // namespace nonet::store
