#include "judge/store/backup.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/text.hpp"
#include "judge/store/snapshot.hpp"

namespace nonet::store {
namespace {

constexpr int backup_wait_milliseconds = 30'000;

// Only at the top of a folder are these ours. A student's file can have any name.
bool is_store_name(const std::string& name) {
  return contains(split_blanks("course.db term.db contest.db accounts.db games.db"), name);
}

bool has_a_store(const fs::path& folder) {
  return std::ranges::any_of(list_folder(folder),
                             [](const fs::path& path) { return is_store_name(path.filename()); });
}

// Without its stamp, the copy's reports are written again from the copied store.
bool is_left_out(const std::string& name) {
  return contains(split_blanks(".lock .repair-lock .report-stamp"), name) ||
         is_store_name(name.substr(0, name.rfind('-')));
}

void copy_database(const fs::path& file, const fs::path& copy) {
  try {
    SQLite::Database target(copy.native(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    fs::permissions(copy, fs::perms::owner_read | fs::perms::owner_write);
    if (can_write_database(file)) {
      SQLite::Database source(file.native(), SQLite::OPEN_READWRITE, backup_wait_milliseconds);
      // The open transaction fixes what is copied, and holds up no writer.
      source.exec("BEGIN; SELECT count(*) FROM sqlite_master");
      SQLite::Backup(target, source).executeStep();
    } else {
      copy_snapshot(file, target);
    }
    if (target.execAndGet("PRAGMA quick_check").getString() != "ok")
      throw SQLite::Exception("it is damaged");
  } catch (const SQLite::Exception& error) {
    throw InputError("cannot copy " + to_text(file) + ": " + error.what());
  }
}

// `depth` is 0 for the named folder. A term's assignments lie at depth 1.
size_t copy_contents(const fs::path& folder, const fs::path& copy, int depth) {
  size_t files = 0;
  std::error_code fault;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, fault)) {
    throw_if_interrupted();
    const std::string name = entry.path().filename();
    std::error_code error;
    if (depth <= 1 && is_store_name(name) && is_file(entry.path())) {
      copy_database(entry.path(), copy / name);
    } else if (depth <= 1 && is_left_out(name)) {
      continue;
    } else if (entry.is_directory(error) &&
               (!entry.is_symlink(error) || (depth == 0 && has_a_store(entry.path())))) {
      fs::create_directory(copy / name);
      files += copy_contents(entry.path(), copy / name, depth + 1);
      continue;
    } else {
      fs::copy(entry.path(), copy / name, fs::copy_options::copy_symlinks, error);
    }
    // A server may remove a report meanwhile.
    if (error && error != std::errc::no_such_file_or_directory)
      throw InputError("cannot copy " + to_text(entry.path()) + ": " + error.message());
    ++files;
  }
  if (fault && fault != std::errc::no_such_file_or_directory)
    throw InputError("cannot read " + to_text(folder) + ": " + fault.message());
  return files;
}

}  // namespace

size_t back_up_folder(const fs::path& folder, const fs::path& copy) {
  if (!has_a_store(folder)) {
    throw InputError(to_text(folder) + " holds nothing that Nonet stores; name the --data of " +
                     "`nonet serve`, or the --out of `nonet grade`");
  }
  fs::path target = fs::weakly_canonical(fs::absolute(copy));
  if (!target.has_filename()) target = target.parent_path();
  if (fs::exists(target))
    throw InputError(to_text(copy) + " is already there; give --out a new folder's name");
  if (is_within(target, fs::canonical(folder)))
    throw InputError(to_text(copy) + " is inside " + to_text(folder) + "; choose another --out");
  make_folder(target.parent_path());
  std::string staged = target.native() + ".part-XXXXXX";
  checked(::mkdtemp(staged.data()) != nullptr ? 0 : -1, "make " + to_text(copy));
  try {
    const size_t files = copy_contents(fs::absolute(folder), staged, 0);
    const Fd disk(checked(::open(staged.c_str(), O_RDONLY | O_CLOEXEC), "open " + to_text(copy)));
    checked(::syncfs(disk.get()), "write " + to_text(copy));
    fs::rename(staged, target);
    return files;
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(staged, ignored);
    throw;
  }
}

}  // namespace nonet::store
