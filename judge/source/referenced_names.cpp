#include "judge/source/referenced_names.hpp"

#include "judge/base/os/files.hpp"
#include "judge/source/scanner.hpp"

namespace nonet::source {

void ReferencedNames::add(const std::string& name, std::string_view source) {
  for (const Include& include : includes(source)) {
    const fs::path path = replace_all(lower(include.name), "\\", "/");
    files_.insert(path.filename());
    for (const fs::path& part : path.parent_path()) folders_.insert(part);
  }
  const Words words = has_text(lower(name), ".py") ? python_imports(source) : Words();
  for (size_t at = 0; at < words.size(); ++at) {
    const bool is_package = at + 1 < words.size() && words[at + 1] == ".";
    (is_package ? folders_ : modules_).insert(lower(words[at]));
  }
  for (std::string_view line : split_lines(source)) {
    line = line.substr(0, 400);
    // As in require("../src/grid.js"), in any language.
    if (const size_t up = line.rfind("../"); up != std::string_view::npos) {
      const std::string_view rest = line.substr(up + 3);
      if (has_text(rest, "/")) folders_.insert(lower(rest.substr(0, rest.find('/'))));
    }
  }
}

bool ReferencedNames::file(const std::string& name) const {
  const std::string wanted = lower(fs::path(name).filename().native());
  return files_.contains(wanted) ||
         (wanted.ends_with(".py") && modules_.contains(wanted.substr(0, wanted.size() - 3)));
}

bool ReferencedNames::folder(const std::string& name, bool has_namesake) const {
  return folders_.contains(lower(name)) || (!has_namesake && modules_.contains(lower(name)));
}

}  // namespace nonet::source
