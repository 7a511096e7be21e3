#include "judge/language/includes.hpp"

#include <set>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::language {
namespace {

// Searched last of all, so that an alias only ever stands in for a file that would not be found.
constexpr std::string_view alias_folder = ".aliases";

// The file that `name` means if capitals, backslashes and folders are ignored. Nothing, if `name`
// is already right, or if not exactly one file matches.
std::optional<std::string> intended_file(const std::string& name,
                                         const std::vector<NamedBlob>& files) {
  const fs::path path = name;
  const auto is_plain = [](const fs::path& part) { return part != "." && part != ".."; };
  if (path.is_absolute() || name.size() > 200 || !std::all_of(path.begin(), path.end(), is_plain)) {
    return std::nullopt;
  }
  const std::string wanted = lower(fs::path(replace_all(name, "\\", "/")).filename().native());
  Words matches;
  for (const NamedBlob& file : files) {
    if (("/" + file.name).ends_with("/" + name)) return std::nullopt;
    if (lower(fs::path(file.name).filename().native()) == wanted) matches.push_back(file.name);
  }
  return matches.size() == 1 ? std::optional(matches.front()) : std::nullopt;
}

}  // namespace

bool is_header(const fs::path& file) {
  static const auto extensions = split_blanks(".h .hh .hpp .hxx .h++ .inc .inl .ipp .tpp .tcc");
  return contains(extensions, lower(file.extension().native()));
}

void arrange_includes(Recipe& recipe) {
  std::set<fs::path> included;
  std::map<std::string, std::string> aliases;
  for (const NamedBlob& file : recipe.files) {
    if (!contains(recipe.sources, file.name) && !is_header(file.name)) continue;
    for (const std::string& name : source::quoted_includes(file.contents.text())) {
      const auto intended = intended_file(name, recipe.files);
      if (intended) aliases.emplace(name, *intended);
      const fs::path target = fs::path(intended.value_or(name)).filename();
      // A student must not be able to take the problem's driver out of the build.
      const bool is_driver =
          recipe.is_from_staff(recipe.main) && target == fs::path(recipe.main).filename();
      if (is_driver && !recipe.is_from_staff(file.name)) continue;
      if (target != fs::path(file.name).filename()) included.insert(target);
    }
  }
  Words own = recipe.sources;
  std::erase_if(own, [&](const fs::path& name) { return included.contains(name.filename()); });
  if (!own.empty()) recipe.sources = own;

  std::set<std::string> folders;
  for (const NamedBlob& file : recipe.files) {
    const fs::path path = file.name;
    if (!included.contains(path.filename()) && !is_header(path)) continue;
    for (fs::path up = path.parent_path(); !up.empty(); up = up.parent_path()) folders.insert(up);
    folders.insert("");
  }
  // After the system's folders, so that a student's time.h does not replace the real one.
  for (const std::string& folder : folders) recipe.includes.push_back("-idirafter./" + folder);

  if (!aliases.empty()) recipe.includes.push_back(fmt::format("-idirafter./{}", alias_folder));
  for (const auto& [name, target] : aliases) {
    const fs::path alias = (fs::path(alias_folder) / name).lexically_normal();
    const std::string way = fs::path(target).lexically_relative(alias.parent_path());
    recipe.files.push_back({alias, Blob("#include \"" + way + "\"\n")});
    recipe.repairs.push_back(
        fmt::format("took #include {} to mean {}", in_quotes(name), printable_line(target)));
  }
}

}  // namespace nonet::language
