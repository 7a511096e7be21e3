#include "judge/language/script.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::language {
namespace {

// Starts a module as `python3 -m` would, and lets it import its neighbours by their plain names.
constexpr std::string_view launcher = R"(import os, runpy, sys
sys.path.append(os.path.join(sys.path[0], *"{0}".split(".")[:-1]))
runpy.run_module("{0}", run_name="__main__", alter_sys=True)
)";

// A file that only defines things has no call, branch or loop at its left margin.
bool has_top_level_code(std::string_view source) {
  return std::ranges::any_of(split_lines(source), [](std::string_view line) {
    if (line.empty() || is_blank(line.front())) return false;
    const auto tokens = source::tokens_of(line);
    if (tokens.size() < 2 || tokens[0] == "#") return false;
    static const Words keywords{"if", "for", "while", "try", "with"};
    if (contains(keywords, tokens[0])) return true;
    size_t next = 1;
    while (next + 2 < tokens.size() && tokens[next] == ".") next += 2;
    return tokens[next] == "(" && (is_letter(line.front()) || line.front() == '_');
  });
}

// Python looks beside the script first, so a random.py would be imported in place of the library's.
void rename_if_named_like_library(Recipe& recipe) {
  static const auto library = split_blanks(
      "abc array bisect code collections copy dataclasses decimal enum fractions functools heapq "
      "inspect json keyword logging math numbers operator queue random re select statistics string "
      "token types typing warnings");
  const fs::path path = recipe.main;
  if (!contains(library, path.stem().native()) || recipe.is_from_staff(recipe.main)) return;
  const std::string name = path.parent_path() / (path.stem().native() + "_.py");
  std::ranges::find(recipe.files, recipe.main, &NamedBlob::name)->name = name;
  recipe.repairs.push_back("renamed " + printable_line(recipe.main) + " to " +
                           printable_line(name));
  recipe.sources = {name};
  recipe.main = name;
}

bool has_relative_import(const Recipe& recipe) {
  const Words words = source::python_imports(recipe.text_of(recipe.main));
  const auto is_relative = [](const auto& one, const auto& next) {
    return one == "from" && next == ".";
  };
  return std::ranges::adjacent_find(words, is_relative) != words.end();
}

// The outermost of the script's folders that must be a package for its imports to work; or none.
fs::path package_of(const Recipe& recipe) {
  const auto has_module = [&](const fs::path& folder, const std::string& word) {
    const std::string start = folder / word;
    return word != "." && std::ranges::any_of(recipe.sources, [&](const std::string& name) {
             return name == start + ".py" || name.starts_with(start + "/");
           });
  };
  const Words words = source::python_imports(recipe.text_of(recipe.main));
  const bool is_relative = has_relative_import(recipe);
  const fs::path own = fs::path(recipe.main).parent_path();
  fs::path package;
  for (fs::path folder = own; !folder.empty(); folder = folder.parent_path()) {
    const bool is_needed = std::ranges::any_of(words, [&](const std::string& word) {
      return has_module(folder.parent_path(), word) && !has_module(own, word);
    });
    const bool is_package = folder == own || contains(recipe.sources, folder / "__init__.py");
    if (is_needed || (is_relative && is_package)) package = folder;
  }
  return package;
}

// For a submission whose own folder is the package.
void move_into_package(Recipe& recipe) {
  const std::string folder = "submission/";
  for (NamedBlob& file : recipe.files) file.name.insert(0, folder);
  for (std::string& name : recipe.sources) name.insert(0, folder);
  for (std::string& name : recipe.staff_files) name.insert(0, folder);
  recipe.main.insert(0, folder);
}

void start_as_module(Recipe& recipe, const fs::path& package) {
  const fs::path root = package.parent_path();
  const std::string module = fs::path(recipe.main).lexically_relative(root).replace_extension();
  const std::string name = root / "nonet-start.py";
  if (module.find_first_of("\"\\\n.") != std::string::npos || contains(recipe.sources, name))
    return;
  recipe.files.push_back({name, Blob(fmt::format(launcher, replace_all(module, "/", ".")))});
  recipe.main = name;
}

bool is_named_main(const fs::path& name) {
  return name.stem() == "main" || name.stem() == "__main__";
}

std::set<std::string> imported_by(const Words& scripts, const Recipe& recipe) {
  std::set<std::string> imported{"__init__"};
  for (const std::string& name : scripts) {
    for (std::string& word : source::python_imports(recipe.text_of(name))) {
      if (word != fs::path(name).stem()) imported.insert(std::move(word));
    }
  }
  return imported;
}

}  // namespace

Words choose_script(Recipe& recipe) {
  Words scripts = recipe.main.empty() ? recipe.sources : Words{recipe.main};
  const auto prefer = [&](auto is_better) {
    Words better;
    std::ranges::copy_if(scripts, std::back_inserter(better), is_better);
    if (!better.empty()) scripts = better;
  };
  prefer([&](const std::string& name) { return !trim(recipe.text_of(name)).empty(); });
  std::set<std::string> imported = imported_by(scripts, recipe);
  prefer([&](const fs::path& name) {
    return has_top_level_code(recipe.text_of(name)) ||
           (is_named_main(name) && !imported.contains(name.stem()));
  });
  prefer([](const fs::path& name) { return !is_named_as_test(name) && name.stem() != "setup"; });
  imported = imported_by(scripts, recipe);
  prefer([&](const fs::path& name) { return !imported.contains(name.stem()); });
  prefer(is_named_main);
  if (scripts.size() > 1) return scripts;

  recipe.main = scripts.front();
  if (recipe.sources.size() == 1) {
    rename_if_named_like_library(recipe);
    return {};
  }
  if (!has_text(recipe.main, "/") && has_relative_import(recipe)) move_into_package(recipe);
  if (const fs::path package = package_of(recipe); !package.empty())
    start_as_module(recipe, package);
  return {};
}

}  // namespace nonet::language
