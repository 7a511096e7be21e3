#include "judge/authoring/export/kit_check.hpp"

#include <nlohmann/json.hpp>

#include "judge/authoring/export/pack_parts.hpp"
#include "judge/base/assets.hpp"

namespace nonet::embedded {
const Assets& grading_assets();
}

namespace nonet::authoring {

void add_check_script(Pack& kit, const Json& problem_yaml, const language::Languages& languages) {
  // Python's standard library can't read YAML.
  Json settings = problem_yaml;
  for (const language::Language& language : languages)
    settings["language_flags"][language.id] = language.flags;
  kit.add("check/problem.json", json_text(settings));
  kit.add("check.py", pack_asset("check.py"), true);
  for (const std::string name : {"nonet_build.py", "nonet_compare.py"})
    kit.add("check/" + name, pack_asset(name));

  Words not_checked;
  bool has_python_tests = false;
  for (const Json& group : problem_yaml.at("groups")) {
    const std::string framework = group.value("tests", Json::object()).value("framework", "");
    const bool is_python = framework == "pytest" || framework == "unittest";
    has_python_tests = has_python_tests || is_python;
    if ((!framework.empty() && !is_python) || group.contains("memcheck") ||
        (framework.empty() &&
         (problem_yaml.contains("checker") || problem_yaml.contains("interactor")))) {
      not_checked.push_back(group.at("name"));
    }
  }
  constexpr std::string_view folder = "python/";
  for (const auto& [name, text] : embedded::grading_assets()) {
    if (has_python_tests && name.starts_with(folder))
      kit.add("check/" + std::string(name.substr(folder.size())), text);
  }
  if (not_checked.empty()) return;
  kit.notes.push_back("check.py can't fully judge " + list_of(not_checked) +
                      ", and says so. Students need Nonet for that.");
}

}  // namespace nonet::authoring
