#include "judge/language/recipe.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/language/includes.hpp"
#include "judge/language/modules.hpp"
#include "judge/language/script.hpp"
#include "judge/source/python_encoding.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::language {
namespace {

Refusal why_no_source(const submission::Submission& submission, const Languages& languages) {
  Words names = submission.other_files;
  for (const NamedBlob& file : submission.files) names.push_back(file.name);
  if (names.empty()) return {Refusal::Code::no_source, "it is empty"};
  Words known;
  for (const Language& language : languages) add_new(known, {language.extensions.front()});
  return {Refusal::Code::no_source,
          fmt::format("it has no source file ({}), only {}", join(known, " "),
                      printable_line(first_few(names))),
          "unpack or rename it"};
}

// Generated documentation and coverage reports bring scripts that are no part of the program.
void leave_out_web_scripts(Words& sources, const submission::Submission& submission) {
  const auto is_page = [](const NamedBlob& file) { return lower(file.name).ends_with(".html"); };
  const auto is_script = [](const std::string& name) { return lower(name).ends_with(".js"); };
  if (std::ranges::any_of(submission.files, is_page) && !std::ranges::all_of(sources, is_script)) {
    std::erase_if(sources, is_script);
  }
}

void choose_language(Recipe& recipe, const submission::Submission& submission,
                     const Languages& languages) {
  Words sources = submission.other_files;
  for (const NamedBlob& file : recipe.files) sources.push_back(file.name);
  std::erase_if(sources, [&](const std::string& name) {
    return language_of(languages, name) == nullptr ||
           (is_build_output(name) && !recipe.is_from_staff(name));
  });
  leave_out_web_scripts(sources, submission);
  for (const std::string& name : submission.other_files) {
    if (!contains(sources, name)) continue;
    recipe.held = {Refusal::Code::no_source,
                   fmt::format("{} is named as source code, but is not text or is over {}",
                               printable_line(name), to_text(submission::source_file_limit))};
    return;
  }
  for (const std::string& source : sources) {
    const Language* language = language_of(languages, source);
    if (std::ranges::all_of(sources, [&](const auto& name) { return compiles(*language, name); })) {
      recipe.language = language;
      return;
    }
  }
  recipe.held =
      sources.empty()
          ? why_no_source(submission, languages)
          : Refusal{Refusal::Code::ambiguous,
                    "it has sources in several languages: " + printable_line(first_few(sources)),
                    "keep only those to grade"};
}

// The name that a compiler needs: not one that it would take for an option or another language, and
// for Java, that of the public class.
fs::path usable_name(const NamedBlob& file, EntryRule entry) {
  const fs::path path = to_utf8(file.name);
  std::string stem = path.stem();
  if (entry == EntryRule::java) {
    if (std::string type = source::public_java_type(file.contents.text()); !type.empty())
      stem = type;
  }
  stem = usable_stem(file, stem, entry);
  if (stem.starts_with('-') || stem.starts_with('@')) stem.insert(0, "_");
  return path.parent_path() / (stem + lower(path.extension().native()));
}

void repair_source(Recipe& recipe, NamedBlob& file) {
  const EntryRule entry = recipe.language->entry;
  std::string text = file.contents.text();
  // DOS editors end a file with Ctrl-Z.
  if (text.ends_with('\x1a')) {
    text.pop_back();
    file.contents = Blob(text);
  }
  if (entry != EntryRule::linker && !is_utf8(text) &&
      !(entry == EntryRule::python && source::names_another_encoding(text))) {
    file.contents = Blob(to_utf8(text));
    recipe.repairs.push_back("converted " + printable_line(file.name) + " from Windows-1252");
  }
  const std::string name = usable_name(file, entry);
  if (name == file.name) return;
  if (std::ranges::find(recipe.files, name, &NamedBlob::name) != recipe.files.end()) {
    recipe.held = {Refusal::Code::ambiguous,
                   printable_line(file.name) + " would have to be named " + printable_line(name) +
                       ", like another of its files",
                   "keep only one of them"};
    return;
  }
  recipe.repairs.push_back(
      fmt::format("renamed {} to {}", printable_line(file.name), printable_line(name)));
  file.name = name;
}

// A student's own tests would bring a second main, or need JUnit. A name alone proves nothing:
// the only main may well be in test.c.
void leave_out_tests(Recipe& recipe) {
  if (recipe.sources.size() == 1) return;
  const bool has_other_main = std::ranges::any_of(recipe.sources, [&](const std::string& name) {
    return !is_named_as_test(name) && source::defines_main(recipe.text_of(name));
  });
  if (!has_other_main) return;
  std::erase_if(recipe.sources, [&](const std::string& name) {
    const std::string text = recipe.text_of(name);
    const bool is_test = recipe.language->entry == EntryRule::java
                             ? has_text(text, "import org.junit")
                             : source::defines_main(text);
    if (!is_test || !is_named_as_test(name)) return false;
    if (name == recipe.main || recipe.is_from_staff(name)) return false;
    recipe.repairs.push_back("left out " + printable_line(name) + ", which is a test");
    return true;
  });
}

// Two versions of one Java program would be rejected as defining a class twice.
Words copies_of_main(const Recipe& recipe) {
  std::map<fs::path, Words> by_name;
  for (const std::string& name : recipe.sources) {
    if (!source::defines_main(recipe.text_of(name))) continue;
    Words& copies = by_name[fs::path(name).filename()];
    copies.push_back(name);
    if (copies.size() > 1) return copies;
  }
  return {};
}

// For a language whose commands ask for {main}. If several sources could be it, they are returned.
Words choose_main_by_name(Recipe& recipe) {
  const Language& language = *recipe.language;
  if (!has_text(join(language.compile, " ") + join(language.run, " "), "{main}")) return {};
  if (!recipe.main.empty()) return {};
  Words named = recipe.sources;
  std::erase_if(named, [](const fs::path& name) { return lower(name.stem().native()) != "main"; });
  if (named.empty()) named = recipe.sources;
  recipe.main = named.front();
  return named.size() > 1 ? named : Words();
}

// Chooses the file where the program starts. If several are possible, returns them.
Words choose_entry(Recipe& recipe) {
  switch (recipe.language->entry) {
    case EntryRule::python: return choose_script(recipe);
    case EntryRule::module: return choose_module(recipe);
    case EntryRule::go: return choose_go_package(recipe);
    case EntryRule::java: leave_out_tests(recipe); return copies_of_main(recipe);
    case EntryRule::linker: break;
  }
  leave_out_tests(recipe);
  arrange_includes(recipe);
  return choose_main_by_name(recipe);
}

}  // namespace

std::string Recipe::text_of(const std::string& name) const {
  return std::ranges::find(files, name, &NamedBlob::name)->contents.text();
}

std::vector<NamedBlob> Recipe::student_files() const {
  std::vector<NamedBlob> own = files;
  std::erase_if(own, [&](const NamedBlob& file) { return is_from_staff(file.name); });
  return own;
}

bool is_named_as_test(const fs::path& file) {
  return std::any_of(file.begin(), file.end(), [](const fs::path& part) {
    const std::string stem = part.stem();
    const std::string lowered = lower(stem);
    return lowered.starts_with("test") || lowered.ends_with("_test") ||
           lowered.ends_with("_tests") || stem.ends_with("Test") || stem.ends_with("Tests");
  });
}

bool compiles(const Language& language, const fs::path& file) {
  const std::string extension = lower(file.extension().native());
  return contains(language.extensions, extension) || contains(language.also_compiles, extension);
}

Recipe make_recipe(const submission::Submission& submission, const Languages& languages,
                   const std::string& main, const Words& staff_files) {
  Recipe recipe{.files = submission.files,
                .repairs = submission.repairs,
                .held = submission.held,
                .staff_files = staff_files};
  if (!recipe.held) choose_language(recipe, submission, languages);
  if (recipe.held) return recipe;
  for (NamedBlob& file : recipe.files) {
    if (!compiles(*recipe.language, file.name)) continue;
    if (!recipe.is_from_staff(file.name)) {
      if (is_build_output(file.name)) continue;
      repair_source(recipe, file);
    }
    recipe.sources.push_back(file.name);
  }
  if (contains(recipe.sources, main) || recipe.language->entry == EntryRule::java)
    recipe.main = main;
  if (const Words candidates = choose_entry(recipe); !candidates.empty()) {
    recipe.held = {Refusal::Code::ambiguous,
                   printable_line(first_few(candidates)) + " could each be the program",
                   "keep only the one to grade"};
  }
  return recipe;
}

}  // namespace nonet::language
