#include "judge/submission/repair/repairs.hpp"

#include <map>

#include "judge/base/text/unicode.hpp"
#include "judge/submission/repair/renames.hpp"

namespace nonet::submission {
namespace {

using Names = std::map<std::string, const CollectedFiles::File*>;

// `start` plus any outer folders, such as "hw/src/", that hold all its files and that no source
// file refers to.
std::string outer_folders(const CollectedFiles& collected, std::string start,
                          const source::ReferencedNames& referenced) {
  std::vector<std::string_view> names;
  for (const CollectedFiles::File& file : collected.files) {
    if (file.name.starts_with(start)) names.emplace_back(file.name);
  }
  while (!names.empty()) {
    const size_t slash = names.front().find('/', start.size());
    if (slash == std::string_view::npos) break;
    const std::string longer(names.front().substr(0, slash + 1));
    const std::string folder = longer.substr(start.size(), slash - start.size());
    if (!std::ranges::all_of(names, [&](auto name) { return name.starts_with(longer); }) ||
        referenced.folder(folder, contains(names, longer + folder + ".py"))) {
      break;
    }
    start = longer;
  }
  return start;
}

void move_folder(CollectedFiles& collected, const std::string& from, const std::string& to) {
  const auto move = [&](std::string& name) {
    if (name.starts_with(from)) name.replace(0, from.size(), to);
  };
  for (CollectedFiles::File& file : collected.files) move(file.name);
  std::ranges::for_each(collected.others, move);
  std::ranges::for_each(collected.junk, move);
}

// Whether `names` has a different file called `name`, or one path would be both a file and a
// folder.
bool clashes(const Names& names, const std::string& name, const std::string& text) {
  if (const auto same = names.find(name); same != names.end()) return same->second->text != text;
  const auto inside = names.lower_bound(name + "/");
  if (inside != names.end() && inside->first.starts_with(name + "/")) return true;
  for (size_t at = name.find('/'); at != std::string::npos; at = name.find('/', at + 1)) {
    if (names.contains(name.substr(0, at))) return true;
  }
  return false;
}

// Moves an archive's files to the folder that holds it, where identical copies become one file. If
// a file there differs, the archive stays as a folder, so both versions are kept.
void flatten_archive(CollectedFiles& collected, const std::string& archive,
                     const source::ReferencedNames& referenced) {
  const std::string inside = outer_folders(collected, archive + "/", referenced);
  const std::string place = archive.substr(0, archive.rfind('/') + 1);
  Names outside;
  for (const CollectedFiles::File& file : collected.files) {
    if (!file.name.starts_with(inside)) outside[file.name] = &file;
  }
  const bool fits = std::ranges::none_of(collected.files, [&](const CollectedFiles::File& file) {
    return file.name.starts_with(inside) &&
           clashes(outside, place + file.name.substr(inside.size()), file.text);
  });
  std::string repair = "unpacked " + printable_line(archive);
  if (fits && inside.size() > archive.size() + 1) {
    repair += ", and took the files out of " + printable_line(inside.substr(archive.size() + 1));
  }
  collected.repairs.push_back(repair);
  if (!fits) return;
  move_folder(collected, inside, place);
  move_folder(collected, archive + "/", place);
}

void note_what_is_left_out(CollectedFiles& collected) {
  if (!collected.junk.empty()) {
    collected.repairs.push_back("left out junk files: " +
                                printable_line(first_few(collected.junk)));
  }
  if (!collected.others.empty() && !collected.files.empty()) {
    collected.repairs.push_back("left out what is not text or is over " +
                                to_text(source_file_limit) + ": " +
                                printable_line(first_few(collected.others)));
  }
}

}  // namespace

const CollectedFiles::File* CollectedFiles::find(std::string_view name) const {
  const auto found = std::ranges::find(files, name, &File::name);
  return found == files.end() ? nullptr : &*found;
}

Submission repair(CollectedFiles collected, bool from_canvas) {
  source::ReferencedNames referenced;
  for (const CollectedFiles::File& file : collected.files) referenced.add(file.name, file.text);
  if (from_canvas) undo_canvas_numbers(collected, referenced);
  for (const std::string& archive : collected.archives)
    flatten_archive(collected, archive, referenced);
  if (const std::string folder = outer_folders(collected, "", referenced); !folder.empty()) {
    move_folder(collected, folder, "");
    collected.repairs.push_back("took the files out of " + printable_line(folder));
  }
  std::ranges::stable_sort(collected.files, {}, &CollectedFiles::File::name);
  std::ranges::sort(collected.others);
  std::ranges::sort(collected.junk);
  undo_txt_endings(collected);
  undo_copy_numbers(collected, referenced);
  note_what_is_left_out(collected);

  Submission submission{.other_files = collected.others, .repairs = collected.repairs};
  Names names;
  for (const CollectedFiles::File& file : collected.files) {
    if (clashes(names, file.name, file.text)) {
      submission.held = {Refusal::Code::ambiguous,
                         "two different files are named " + printable_line(file.name), "keep one"};
    } else {
      names.emplace(file.name, &file);
    }
  }
  for (const auto& [name, file] : names) {
    submission.files.push_back({name, Blob(file->text)});
    if (!file->was_utf16) continue;
    submission.repairs.push_back("converted " + printable_line(name) + " from UTF-16");
  }
  return submission;
}

}  // namespace nonet::submission
