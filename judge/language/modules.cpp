#include "judge/language/modules.hpp"

#include <set>

#include "judge/source/scanner.hpp"

namespace nonet::language {
namespace {

// Keeps the files that fit, if any do.
template <class Fits>
void keep_fitting(Words& files, Fits fits) {
  Words fitting;
  std::ranges::copy_if(files, std::back_inserter(fitting), fits);
  if (!fitting.empty()) files = fitting;
}

// As others refer to it: grid.js and grid/index.js are both "grid".
std::string module_name(const fs::path& file) {
  const bool stands_for_folder = file.stem() == "index" && file.has_parent_path();
  return lower((stands_for_folder ? file.parent_path() : file).stem().native());
}

bool is_pascal_unit(std::string_view source) {
  return std::ranges::any_of(split_lines(source), [](std::string_view line) {
    return lower(trim(line)) == "implementation";
  });
}

// A name alone proves nothing: a test.js that reads the input is the program.
bool is_test_module(const fs::path& file, const Recipe& recipe) {
  const std::string inner = lower(file.stem().extension().native());
  return (is_named_as_test(file) || inner == ".test" || inner == ".spec" || inner == ".config") &&
         !mentions_any(recipe.text_of(file), {"process.stdin", "/dev/stdin", "readFileSync(0"});
}

}  // namespace

bool is_build_output(const fs::path& file) {
  const std::string path = "/" + file.native();
  return has_text(path, "/target/debug/") || has_text(path, "/target/release/");
}

Words choose_module(Recipe& recipe) {
  Words files = recipe.main.empty() ? recipe.sources : Words{recipe.main};
  keep_fitting(files, [&](const std::string& name) { return !trim(recipe.text_of(name)).empty(); });
  keep_fitting(files,
               [&](const std::string& name) { return !is_pascal_unit(recipe.text_of(name)); });
  keep_fitting(files, [&](const std::string& name) {
    return source::dialect_of(name) == source::Dialect::rust &&
           source::defines_main(recipe.text_of(name), source::Dialect::rust);
  });
  keep_fitting(files, [&](const std::string& name) {
    return !is_test_module(name, recipe) && !has_text("/" + name, "/node_modules/");
  });
  std::set<std::string> used;
  for (const std::string& name : recipe.sources) {
    if (is_test_module(name, recipe)) continue;
    for (const auto& path : source::javascript_imports(recipe.text_of(name)))
      used.insert(module_name(path));
  }
  keep_fitting(files, [&](const std::string& name) { return !used.contains(module_name(name)); });
  keep_fitting(files, [](const fs::path& name) {
    return lower(name.stem().native()) == "main" || name.stem() == "index";
  });
  recipe.main = files.front();
  return files.size() > 1 ? files : Words();
}

Words choose_go_package(Recipe& recipe) {
  Words files = recipe.sources;
  keep_fitting(files, [&](const std::string& name) {
    return !name.ends_with("_test.go") || recipe.is_from_staff(name);
  });
  Words mains = files;
  keep_fitting(mains, [&](const std::string& name) {
    return source::defines_main(recipe.text_of(name), source::Dialect::go);
  });
  keep_fitting(mains, [&](const std::string& name) {
    return !is_named_as_test(name) || recipe.is_from_staff(name);
  });
  const fs::path folder = fs::path(mains.front()).parent_path();
  const auto is_elsewhere = [&](const fs::path& name) { return name.parent_path() != folder; };
  if (std::ranges::any_of(mains, is_elsewhere)) return mains;
  std::erase_if(files, is_elsewhere);
  if (files.front().ends_with("_test.go") && files.size() == 1 &&
      !recipe.is_from_staff(files.front())) {
    const std::string name = folder / "main.go";
    std::ranges::find(recipe.files, files.front(), &NamedBlob::name)->name = name;
    files = {name};
  }
  recipe.sources = files;
  recipe.main = files.front();
  return {};
}

std::string usable_stem(const NamedBlob& file, const std::string& stem, EntryRule entry) {
  if (entry == EntryRule::module && is_pascal_unit(file.contents.text())) return lower(stem);
  const bool starts_well = is_letter(stem[0]) || is_digit(stem[0]) || (stem[0] & 0x80) != 0;
  return entry == EntryRule::go && !starts_well ? "x" + stem : stem;
}

}  // namespace nonet::language
