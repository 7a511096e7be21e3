#include "judge/language/libraries.hpp"

#include "judge/base/assets.hpp"
#include "judge/language/includes.hpp"
#include "judge/problem/files/data.hpp"

namespace nonet::embedded {
const Assets& language_assets();
}

namespace nonet::language {
namespace {

void add_staff_file(Recipe& recipe, const NamedBlob& file) {
  problem::overlay(recipe.files, {file});
  add_new(recipe.staff_files, {file.name});
}

// The folder that a module is imported from: the first above it that is not a package.
fs::path import_root(const fs::path& module, const std::vector<NamedBlob>& libraries) {
  fs::path folder = module.parent_path();
  while (!folder.empty() && contains(mapped(libraries, &NamedBlob::name), folder / "__init__.py"))
    folder = folder.parent_path();
  return folder;
}

void add_native_library(Recipe& recipe, const fs::path& path) {
  if (!recipe.build_commands.empty()) return add_new(recipe.library_path, {path.parent_path()});
  if (is_header(path)) {
    for (fs::path up = path; up.has_filename();) {
      up = up.parent_path();
      add_new(recipe.includes, {"-isystem./" + up.native()});
    }
  } else if (compiles(*recipe.language, path)) {
    // A student may hand in a copy of it.
    std::erase_if(recipe.sources,
                  [&](const fs::path& own) { return own.filename() == path.filename(); });
    recipe.sources.push_back(path);
  } else if (path.extension() == ".a" || path.extension() == ".o") {
    recipe.link.push_back("./" + path.native());
  }
}

}  // namespace

void add_libraries(Recipe& recipe, const std::vector<NamedBlob>& libraries) {
  const EntryRule entry = recipe.language->entry;
  for (const NamedBlob& file : libraries) {
    const fs::path path = file.name;
    const bool is_jar = path.extension() == ".jar";
    if (is_jar != (entry == EntryRule::java)) continue;
    add_staff_file(recipe, file);
    if (entry == EntryRule::linker) {
      add_native_library(recipe, path);
    } else if (is_jar || path.extension() == ".whl" || path.extension() == ".zip") {
      recipe.library_path.push_back(path);
    } else if (path.extension() == ".py") {
      add_new(recipe.library_path, {import_root(path, libraries)});
    }
  }
}

void add_flags(Recipe& recipe, const Words& flags) {
  for (const std::string& flag : flags) {
    const bool is_library = recipe.language->entry == EntryRule::linker && flag.starts_with("-l");
    (is_library ? recipe.link : recipe.flags).push_back(flag);
  }
}

void allow_unbuffered_output(Recipe& recipe) {
  const std::string name = "nonet-unbuffered.c";
  if (!compiles(*recipe.language, name) || !recipe.build_commands.empty()) return;
  add_staff_file(recipe, {name, Blob(std::string(embedded::language_assets().at("unbuffered.c")))});
  recipe.link.insert(recipe.link.begin(), name);
}

sandbox::Command with_unbuffered_output(sandbox::Command command) {
  command.words.insert(command.words.begin(), {"/usr/bin/stdbuf", "-o0"});
  command.environment.emplace_back("PYTHONUNBUFFERED=1");
  return command;
}

}  // namespace nonet::language
