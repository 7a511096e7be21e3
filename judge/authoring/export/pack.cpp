#include "judge/authoring/export/pack.hpp"

#include <sys/stat.h>

#include <random>

#include <fmt/format.h>

#include "judge/submission/unpack/file_node.hpp"

namespace nonet::authoring {
namespace {

constexpr int packed_depth_limit = 64;  // links may lead in a circle

void write_entry(const archive::ZipEntry& entry, const fs::path& folder) {
  const fs::path path = folder / entry.name;
  const std::string action = "write " + to_text(path);
  fs::create_directories(path.parent_path());
  Fd file(checked(
      ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, entry.executable ? 0777 : 0666),
      action));
  entry.contents.for_each_piece(
      [&](std::string_view piece) { write_all(file.get(), piece, action); });
  checked(::close(file.release()), action);
}

void write_folder(const Pack& pack, const fs::path& out) {
  const fs::path staged =
      out.parent_path() / fmt::format(".nonet-{:08x}.part", std::random_device()());
  try {
    for (const auto& [name, entry] : pack.files) write_entry(entry, staged);
    fs::rename(staged, out);
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(staged, ignored);
    throw;
  }
}

}  // namespace

void Pack::add(const std::string& name, Blob contents, bool executable) {
  files[name] = {name, std::move(contents), executable};
}

void Pack::add(const std::string& name, std::string_view text, bool executable) {
  add(name, Blob(std::string(text)), executable);
}

void Pack::add_from_disk(const std::string& name, const fs::path& file_or_folder) {
  if (!is_folder(file_or_folder)) {
    add(name, Blob::of_file(file_or_folder), ::access(file_or_folder.c_str(), X_OK) == 0);
    return;
  }
  if (std::ranges::count(name, '/') > packed_depth_limit) {
    throw InputError(to_text(file_or_folder) + ": its folders are nested too deep; remove any " +
                     "link that leads back up");
  }
  for (const fs::path& entry : list_folder(file_or_folder)) {
    // .timelimit is where DOMjudge keeps a package's time limit.
    if (submission::is_junk(entry.filename()) && entry.filename() != ".timelimit") continue;
    add_from_disk(fs::path(name) / entry.filename(), entry);
  }
}

void Pack::add_below(const std::string& folder, const Pack& other) {
  for (const auto& [name, entry] : other.files) {
    add(fs::path(folder) / name, entry.contents, entry.executable);
  }
  notes.insert(notes.end(), other.notes.begin(), other.notes.end());
  cases += other.cases;
}

bool names_a_zip(const fs::path& out) {
  const std::string extension = lower(out.extension().native());
  return extension == ".zip" || extension == ".kpp";
}

void check_destination(const fs::path& out, const problem::ProblemInfo& problem) {
  std::error_code ignored;
  if (out.empty()) throw InputError("--out is empty; name a .zip, or a new folder");
  if (fs::equivalent(out, problem.archive, ignored)) {
    throw InputError(to_text(out) + " is the problem itself; choose another name");
  }
  if (!fs::exists(out, ignored)) return;
  if (names_a_zip(out) ? !is_file(out) : !is_folder(out) || !list_folder(out).empty()) {
    throw InputError(to_text(out) + " is already there; remove it, or name a new folder or a .zip");
  }
}

void write_pack(const Pack& pack, const fs::path& out) {
  fs::path target = fs::weakly_canonical(fs::absolute(out));
  if (!target.has_filename()) target = target.parent_path();
  make_folder(target.parent_path());
  if (!names_a_zip(out)) return write_folder(pack, target);
  std::vector<archive::ZipEntry> entries;
  for (const auto& [name, entry] : pack.files) {
    entries.push_back(entry);
    if (pack.zips_in_a_folder) entries.back().name = out.stem() / name;
  }
  archive::write_zip(target, entries);
}

}  // namespace nonet::authoring
