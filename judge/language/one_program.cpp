#include "judge/language/one_program.hpp"

#include <set>

#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::language {
namespace {

// "Task_2.py" and "task2.py" are the same name, written in two ways.
std::string simplified(std::string_view name) {
  std::string simple = lower(name);
  std::erase_if(simple, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return simple;
}

// The files that `main` may mean. An exact path is better than an exact name in some folder, and
// that is better than another spelling.
Words files_named_like(const std::string& main, const submission::Submission& work,
                       const Languages& languages) {
  std::map<int, Words> by_rank;
  for (const NamedBlob& file : work.files) {
    if (language_of(languages, file.name) == nullptr) continue;
    const std::string name = language_of(languages, main) != nullptr
                                 ? file.name
                                 : fs::path(file.name).replace_extension().native();
    if (!simplified("/" + name).ends_with(simplified("/" + main))) continue;
    by_rank[name == main ? 0 : name.ends_with("/" + main) ? 1 : 2].push_back(file.name);
  }
  return by_rank.empty() ? Words() : by_rank.begin()->second;
}

bool is_below(const std::string& name, const fs::path& folder) {
  return folder.empty() || name.starts_with(folder.native() + "/");
}

// Takes out the sources of other languages, the other files with a main, and their folders.
void leave_out_other_programs(submission::Submission& work, const Languages& languages,
                              const std::string& main) {
  const Language& language = *language_of(languages, main);
  const bool is_linked = language.entry == EntryRule::linker;
  Words left_out;
  std::set<fs::path> folders;
  for (const NamedBlob& file : work.files) {
    if (file.name == main || language_of(languages, file.name) == nullptr) continue;
    const bool is_program = language.entry != EntryRule::python &&
                            source::defines_main(file.contents.text(), source::dialect_of(main));
    if (!compiles(language, file.name) || (is_program && is_linked)) left_out.push_back(file.name);
    if (const fs::path folder = fs::path(file.name).parent_path();
        is_program && !is_below(main, folder)) {
      folders.insert(folder);
    }
  }
  std::erase_if(work.files, [&](const NamedBlob& file) {
    return contains(left_out, file.name) ||
           std::ranges::any_of(folders, std::bind_front(is_below, file.name));
  });
  work.other_files.clear();
}

// A source is needed if one that is needed names it: grid.c by "grid.h", and Grid.java by Grid.
void keep_needed_sources(Recipe& recipe, const std::string& main) {
  const bool is_java = recipe.language->entry == EntryRule::java;
  Words needed{main};
  for (size_t next = 0; next < needed.size(); ++next) {
    const std::string text = recipe.text_of(needed[next]);
    std::set<std::string> stems;
    if (is_java) {
      for (const auto token : source::tokens_of(text, source::Dialect::java)) stems.emplace(token);
    } else {
      for (const auto& include : source::includes(text))
        stems.insert(fs::path(include.name).stem());
    }
    for (const NamedBlob& file : recipe.files) {
      if (stems.contains(fs::path(file.name).stem()) && !contains(needed, file.name))
        needed.push_back(file.name);
    }
  }
  for (const std::string& name : std::exchange(recipe.sources, {}))
    (contains(needed, name) ? recipe.sources : recipe.spare_sources).push_back(name);
}

}  // namespace

Recipe recipe_for_one_program(submission::Submission work, const Languages& languages,
                              const std::string& main, const Words& staff_files) {
  const Words found = files_named_like(main, work, languages);
  const auto source = std::ranges::find_if(
      work.files, [&](const NamedBlob& file) { return language_of(languages, file.name); });
  if (work.held || source == work.files.end()) return make_recipe(work, languages);
  if (found.empty()) {
    Recipe recipe{language_of(languages, source->name)};
    recipe.missing_file = main;
    return recipe;
  }
  if (found.size() > 1) {
    return {.held = Refusal{Refusal::Code::ambiguous,
                            printable_line(first_few(found) + " could each be " + main),
                            "keep only the one to grade"}};
  }
  leave_out_other_programs(work, languages, found.front());
  Recipe recipe = make_recipe(work, languages, found.front(), staff_files);
  if (recipe.held) return recipe;
  const EntryRule entry = recipe.language->entry;
  if ((entry == EntryRule::linker || entry == EntryRule::java) &&
      contains(recipe.sources, recipe.main)) {
    keep_needed_sources(recipe, recipe.main);
  }
  return recipe;
}

}  // namespace nonet::language
