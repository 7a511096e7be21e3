#include "judge/course/decisions/pick.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::course {
namespace {

bool has_a_main(const NamedBlob& file) {
  const source::Dialect dialect = source::dialect_of(file.name);
  using enum source::Dialect;
  if (dialect == python || dialect == javascript || dialect == pascal) return true;
  return source::defines_main(file.contents.text(), dialect);
}

// A script names the other scripts that it needs on its import lines.
bool is_imported_by(const NamedBlob& file, const std::vector<NamedBlob>& others) {
  const std::string stem = fs::path(file.name).stem();
  return std::ranges::any_of(others, [&](const NamedBlob& other) {
    const std::string text = other.contents.text();
    if (source::dialect_of(other.name) != source::Dialect::python) {
      return has_text(text, "./" + stem) || has_text(lower(text), "uses " + lower(stem));
    }
    return contains(source::python_imports(text), stem);
  });
}

void add_companions(std::vector<NamedBlob>& chosen, const std::vector<NamedBlob>& files,
                    const language::Languages& languages) {
  const language::Language* language = language::language_of(languages, chosen.front().name);
  const auto is_companion = [&](const NamedBlob& file) {
    const language::Language* own = language::language_of(languages, file.name);
    if (own == nullptr) return true;
    const auto is_namesake = [&](const NamedBlob& other) {
      return fs::path(other.name).filename() == fs::path(file.name).filename();
    };
    return own == language && std::ranges::none_of(chosen, is_namesake) &&
           (!has_a_main(file) || is_imported_by(file, chosen));
  };
  // If two files have the same name, take the one in the program's folder.
  std::vector<NamedBlob> nearest_first = files;
  const fs::path home = fs::path(chosen.front().name).parent_path();
  std::stable_partition(nearest_first.begin(), nearest_first.end(), [&](const auto& file) {
    return fs::path(file.name).parent_path() == home;
  });
  for (size_t before = 0; before != chosen.size();) {
    before = chosen.size();
    for (const NamedBlob& file : nearest_first) {
      const bool is_in = std::ranges::find(chosen, file.name, &NamedBlob::name) != chosen.end();
      if (!is_in && is_companion(file)) chosen.push_back(file);
    }
  }
}

std::vector<NamedBlob> files_on_disk(const StoredSubmission& work,
                                     const std::vector<NamedBlob>& files, const Words& names,
                                     const std::string& encoding) {
  const Words known = mapped(files, &NamedBlob::name);
  for (const std::string& name : names) {
    if (is_file(name) || is_folder(name) || contains(known, name)) continue;
    throw InputError(fmt::format(
        "{} is neither in the submission of {} nor on disk; {}", in_quotes(name), work.id,
        known.empty() ? "name a file that the student has sent you" : suggest(name, known)));
  }
  submission::Submission read =
      submission::read_in_encoding({names.begin(), names.end()}, encoding);
  if (read.held) throw InputError(in_quotes(names.front()) + ": " + for_staff(*read.held));
  return std::move(read.files);
}

}  // namespace

std::optional<std::vector<NamedBlob>> picked_files(const std::vector<NamedBlob>& files,
                                                   const Words& names,
                                                   const language::Languages& languages) {
  std::vector<NamedBlob> chosen;
  bool names_a_file = false;
  for (const std::string& name : names) {
    const std::string folder = name.ends_with('/') ? name : name + "/";
    bool is_there = false;
    for (const NamedBlob& file : files) {
      if (file.name != name && !file.name.starts_with(folder)) continue;
      is_there = true;
      names_a_file = names_a_file || file.name == name;
      if (std::ranges::count(chosen, file.name, &NamedBlob::name) == 0) chosen.push_back(file);
    }
    if (!is_there) return std::nullopt;
  }
  if (names_a_file) add_companions(chosen, files, languages);
  std::ranges::sort(chosen, {}, &NamedBlob::name);
  return chosen;
}

Words possible_programs(const std::vector<NamedBlob>& files, const language::Languages& languages) {
  Words names;
  for (const NamedBlob& file : files) {
    if (language::language_of(languages, file.name) != nullptr && has_a_main(file)) {
      names.push_back(file.name);
    }
  }
  return names;
}

void prepare_pick(CourseStore& store, Decision& decision, const Words& names, size_t version,
                  const language::Languages& languages) {
  const std::vector<StoredSubmission> versions = store.versions(decision.id);
  if (versions.empty()) throw InputError(decision.id + " has handed in nothing to pick from");
  if (version > versions.size()) {
    throw InputError(fmt::format("{} has no version {}; the latest is {}", decision.id, version,
                                 versions.size()));
  }
  const StoredSubmission& work = version == 0 ? versions.back() : versions[version - 1];
  submission::Submission picked{.files = store.files(work.bundle)};
  decision.target = work.version;
  decision.files = names.empty() ? "all" : printable_line(list_of(names));
  if (version != 0) decision.files += fmt::format(" of version {}", version);
  if (!names.empty()) {
    auto own = picked_files(picked.files, names, languages);
    if (!own) decision.files += ", from outside the submission";
    picked.files = own ? std::move(*own)
                       : files_on_disk(work, picked.files, names, store.setup().value().encoding);
  }
  // The result mentions the pick, so the same files picked in another way need another key.
  decision.picked = to_text(Hasher().add(picked.files).add(decision.files).finish());
  store.add_files(decision.picked, picked.files);
}

}  // namespace nonet::course
