// Undoes what Canvas, browsers and editors do to a file's name.

#include "judge/submission/repair/renames.hpp"

#include <map>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::submission {
namespace {

void rename_file(CollectedFiles& collected, CollectedFiles::File& file, const std::string& name) {
  collected.repairs.push_back(
      fmt::format("renamed {} to {}", printable_line(file.name), printable_line(name)));
  file.name = name;
}

// The length of the "-2" or the "-<UUID>" at the end of `stem`, or 0.
size_t canvas_suffix(std::string_view stem) {
  constexpr std::string_view uuid = "-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  const auto fits = [](char c, char wanted) {
    return wanted == '-' ? c == '-' : is_digit(c) || (c >= 'a' && c <= 'f');
  };
  if (stem.size() > uuid.size() &&
      std::ranges::equal(stem.substr(stem.size() - uuid.size()), uuid, fits)) {
    return uuid.size();
  }
  const size_t dash = stem.find_last_not_of("0123456789");
  if (dash == std::string_view::npos || dash == 0 || stem[dash] != '-') return 0;
  const size_t length = stem.size() - dash;
  return length >= 2 && length <= 3 && stem[dash + 1] != '0' ? length : 0;
}

// Canvas puts the number before the last extension, or before all of them.
std::string without_canvas_number(std::string name) {
  for (const size_t dot : {name.rfind('.'), name.find('.')}) {
    const size_t end = std::min(dot, name.size());
    if (const size_t length = canvas_suffix(std::string_view(name).substr(0, end)); length > 0) {
      return name.erase(end - length, length);
    }
  }
  return name;
}

// A name may have two numbers: grid-3-1.h may be grid-3.h, or a grid.h that Canvas numbered twice.
std::string name_before_canvas(const std::string& name, const source::ReferencedNames& referenced) {
  for (std::string tried = name, before; tried != before; tried = without_canvas_number(tried)) {
    if (referenced.file(tried)) return tried;
    before = tried;
  }
  return without_canvas_number(name);
}

// sudoku.c and sudoku-1.c are versions of one file; part-1.c and part-2.c are likely two parts.
bool are_versions(const std::string& original, const std::vector<CollectedFiles::File*>& files) {
  if (files.size() == 1 || lower(original).ends_with(".py")) return true;
  const auto has_main = [](const CollectedFiles::File* file) {
    return source::defines_main(file->text);
  };
  const auto is_bare = [&](const CollectedFiles::File* file) { return file->name == original; };
  return std::ranges::all_of(files, has_main) ||
         (std::ranges::none_of(files, has_main) && std::ranges::any_of(files, is_bare));
}

// "grid (1).h" and "grid(1).h" are "grid.h".
std::string without_copy_number(const fs::path& name) {
  const std::string stem = name.stem();
  const size_t open = stem.rfind('(');
  if (open == std::string::npos || open + 3 > stem.size() || !stem.ends_with(')') ||
      stem.find_first_not_of("0123456789", open + 1) != stem.size() - 1) {
    return name;
  }
  return name.parent_path() / (std::string(trim(stem.substr(0, open))) + name.extension().native());
}

// The language, as an extension: ".c" for all C and C++ files. Empty if it is not source code.
std::string family_of(const fs::path& name) {
  static const auto c_family = split_blanks(".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx");
  const std::string extension = lower(name.extension().native());
  return contains(c_family, extension) ? ".c" : is_source_extension(extension) ? extension : "";
}

}  // namespace

bool is_source_extension(const std::string& extension) {
  static const auto known = split_blanks(
      ".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .py .java .kt .scala .cs .rs .go .js .ts .hs .ml .rb "
      ".pas .pl .php .lua .swift .zig .jl .rkt .sh");
  return contains(known, lower(extension));
}

void undo_canvas_numbers(CollectedFiles& collected, const source::ReferencedNames& referenced) {
  std::map<std::string, std::vector<CollectedFiles::File*>> by_original;
  for (CollectedFiles::File& file : collected.files) {
    if (has_text(file.name, "/")) continue;
    by_original[name_before_canvas(file.name, referenced)].push_back(&file);
  }
  for (const auto& [original, files] : by_original) {
    if (!referenced.file(original) && !are_versions(original, files)) continue;
    for (CollectedFiles::File* earlier : files) {
      if (earlier == files.back()) break;
      collected.repairs.push_back(fmt::format("left out {}, since {} was uploaded after it",
                                              printable_line(earlier->name),
                                              printable_line(files.back()->name)));
      earlier->name.clear();
    }
    if (files.back()->name != original) rename_file(collected, *files.back(), original);
  }
  std::erase_if(collected.files,
                [](const CollectedFiles::File& file) { return file.name.empty(); });
}

void undo_copy_numbers(CollectedFiles& collected, const source::ReferencedNames& referenced) {
  std::map<std::string, std::vector<CollectedFiles::File*>> by_original;
  for (CollectedFiles::File& file : collected.files)
    by_original[without_copy_number(file.name)].push_back(&file);
  for (const auto& [original, files] : by_original) {
    CollectedFiles::File& file = *files.front();
    if (files.size() == 1 && referenced.file(original) && !referenced.file(file.name)) {
      rename_file(collected, file, original);
    }
  }
}

// If the program is complete without it, old.c.txt was given that name on purpose.
void undo_txt_endings(CollectedFiles& collected) {
  std::set<std::string> families;
  bool has_main = false;
  for (const CollectedFiles::File& file : collected.files) {
    const std::string family = family_of(file.name);
    if (family.empty()) continue;
    families.insert(family);
    has_main = has_main || source::defines_main(file.text);
  }
  for (CollectedFiles::File& file : collected.files) {
    std::string name = file.name;
    while (lower(name).ends_with(".txt")) name.resize(name.size() - 4);
    const std::string family = family_of(name);
    if (name == file.name || family.empty() || collected.find(name) != nullptr) continue;
    if (!families.empty() && !families.contains(family)) continue;
    if (!has_main || !source::defines_main(file.text)) rename_file(collected, file, name);
  }
}

}  // namespace nonet::submission
