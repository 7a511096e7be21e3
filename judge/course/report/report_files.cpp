#include "judge/course/report/report_files.hpp"

namespace nonet::course {
namespace {

// Folders that are left empty are removed too. A killed command may have removed some already.
void remove_report_file(const fs::path& folder, const fs::path& name) {
  std::error_code in_use;
  for (fs::path path = name; path.has_parent_path() && !in_use; path = path.parent_path()) {
    fs::remove(folder / path, in_use);
  }
}

}  // namespace

void list_report_files(CourseStore& store, const std::set<std::string>& names) {
  const std::set<std::string> before = store.written();
  if (before == names) return;
  std::set<std::string> added;
  std::set<std::string> removed;
  std::ranges::set_difference(names, before, std::inserter(added, added.end()));
  std::ranges::set_difference(before, names, std::inserter(removed, removed.end()));
  for (const std::string& name : removed) remove_report_file(store.folder(), name);
  store.note_written(added, removed);
}

void write_report_file(const fs::path& path, std::string_view contents) {
  std::error_code absent;
  const auto size = fs::file_size(path, absent);
  if (!absent && size == contents.size() && read_file(path, {size}) == contents) return;
  if (absent) fs::create_directories(path.parent_path(), absent);
  StagedFile(path, contents, StagedFile::Sync::none).commit();
}

std::vector<fs::path> staged_report_files(CourseStore& store) {
  const std::set<std::string> names = store.written();
  std::set<std::string> folders{""};
  for (const std::string& name : names) folders.insert(name.substr(0, name.rfind('/') + 1));
  std::vector<fs::path> found;
  for (const std::string& folder : folders) {
    for (fs::path& path : StagedFile::found_in(store.folder() / folder)) {
      // A student's file can have any name.
      if (!names.contains(folder + path.filename().native())) found.push_back(std::move(path));
    }
  }
  return found;
}

void remove_abandoned_files(CourseStore& store) {
  for (const fs::path& path : staged_report_files(store)) StagedFile::remove_if_abandoned(path);
}

}  // namespace nonet::course
