#include "judge/authoring/export/gradescope.hpp"

#include <link.h>
#include <sys/auxv.h>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/authoring/export/pack_parts.hpp"
#include "judge/authoring/export/standalone.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/test_recipe.hpp"
#include "judge/grading/unit_tests/test_program.hpp"
#include "judge/problem/files/data.hpp"
#include "judge/report/feedback.hpp"
#include "judge/submission/unpack/file_node.hpp"

namespace nonet::authoring {
namespace {

// Gradescope's Ubuntu has other versions of our libraries, the C library among them, so the pack
// includes every library that this program has loaded. bin/loader starts it, and finds the tools
// beside itself.
void add_own_program(Pack& pack) {
  std::vector<std::pair<fs::path, bool>> libraries;
  ::dl_iterate_phdr(
      [](dl_phdr_info* loaded, size_t, void* found) {
        static_cast<decltype(libraries)*>(found)->emplace_back(
            loaded->dlpi_name, loaded->dlpi_addr == ::getauxval(AT_BASE));
        return 0;
      },
      &libraries);
  pack.add_from_disk("bin/nonet", own_program());
  for (const auto& [path, is_loader] : libraries) {
    if (!path.has_parent_path()) continue;  // the program itself, and the kernel's vDSO
    pack.add(is_loader ? "bin/loader" : "lib/" + path.filename().string(), Blob::of_file(path),
             is_loader);
  }
#ifndef __x86_64__
  pack.notes.emplace_back(
      "Gradescope runs x86-64, and this Nonet does not. Pack it on one that does.");
#endif
}

std::vector<problem::ToolSpec> grading_tools(const problem::Problem& problem) {
  std::vector<problem::ToolSpec> tools = problem.checkers;
  if (problem.interactor) tools.push_back(*problem.interactor);
  if (problem.explainer) tools.push_back(*problem.explainer);
  return tools;
}

// A command runs in the problem's folder, and may use any file there.
void add_command_needs(Pack& pack, const problem::ToolSpec& tool, const problem::Problem& problem) {
  const std::string& name = tool.words.front();
  const auto is_in_problem = [&](const std::string& word) {
    return !word.starts_with('/') && is_file(problem.folder() / word);
  };
  const fs::path bundled = own_program().parent_path() / name;
  if (name.starts_with("nonet") && is_file(bundled)) {
    pack.add_from_disk("bin/" + name, bundled);
  } else if (!is_in_problem(name) && name != "python3" && name != "sh" && name != "bash") {
    pack.notes.push_back(
        fmt::format("The {} runs {}. Add a line to setup.sh that installs it.", tool.role, name));
  }
  for (const std::string& word : tool.words) {
    if (!is_in_problem(word) || word.starts_with("../")) continue;
    for (const fs::path& file : list_folder((problem.folder() / word).parent_path())) {
      const fs::path place =
          ("problem" / fs::path(word).parent_path() / file.filename()).lexically_normal();
      if (!is_file(file) || pack.files.contains(place) || names_a_zip(file) ||
          submission::is_junk(file.filename()))
        continue;
      pack.add_from_disk(place, file);
    }
  }
}

// Unit tests and build commands decide the language themselves.
bool has_free_language(const problem::Problem& problem) {
  return std::ranges::any_of(problem.targets,
                             [](const auto& one) { return !one.tests && !one.build; });
}

std::set<std::string> ubuntu_packages(const problem::Problem& problem,
                                      const language::Languages& languages) {
  std::set<std::string> packages{"python3"};
  const auto add = [&](const language::Language& language) {
    for (const std::string_view package : split_blanks(language.package)) {
      // Ubuntu 22.04's default is Java 11.
      packages.emplace(package == "default-jdk-headless" ? "openjdk-17-jdk-headless" : package);
    }
  };
  const bool takes_any = problem.languages.empty();
  for (const language::Language& language : languages) {
    if (takes_any ? has_free_language(problem) : contains(problem.languages, language.id))
      add(language);
  }
  for (const problem::ToolSpec& tool : grading_tools(problem)) {
    for (const NamedBlob& file : tool.files) {
      if (const auto* language = language::language_of(languages, file.name)) add(*language);
    }
  }
  for (const problem::Target& target : problem.targets) {
    if (target.memcheck) packages.emplace("valgrind");
    if (target.build) packages.insert({"make", "gcc", "g++"});
    if (target.build && has_text(target.build->commands.front().front(), "cmake"))
      packages.emplace("cmake");
    if (!target.tests) continue;
    add(grading::language_of_tests(*target.tests, languages));
    for (const std::string& package : grading::packages_of(target.tests->framework))
      packages.insert(package);
  }
  const auto asks_for_clang = [](const NamedBlob& file) {
    return problem::is_build_file(file.name) && has_text(file.contents.text(), "clang");
  };
  bool needs_clang = std::ranges::any_of(problem.starter, asks_for_clang);
  for (const problem::StaffSources& sources : problem.staff_sources)
    needs_clang = needs_clang || std::ranges::any_of(sources.files, asks_for_clang);
  if (needs_clang) packages.emplace("clang");
  return packages;
}

// A language's settings may name folders of this machine, which Gradescope's does not have.
void refuse_host_paths(const problem::Problem& problem, const language::Languages& languages) {
  const language::Languages built_in = language::load_languages({});
  for (const language::Language& language : languages) {
    if (!problem.languages.empty() && !contains(problem.languages, language.id)) continue;
    const auto usual = std::ranges::find(built_in, language.id, &language::Language::id);
    for (const std::string& path : language.host_paths) {
      if (usual != built_in.end() && contains(usual->host_paths, path)) continue;
      throw InputError(fmt::format(
          R"(the settings of {} have {} in "host_paths", and Gradescope's machine won't have that; )"
          R"(give its files to the problem as "libraries", or leave {} out of its "languages")",
          language.name, in_quotes(path), language.id));
    }
  }
}

Json gradescope_test(const grading::GroupResult& group) {
  std::string output =
      fmt::format("{} of {} passed.", group.cases_passed, count_of(group.cases, "case"));
  if (!group.blocked_by.empty()) output += " It needs " + list_of(group.blocked_by) + " to pass.";
  if (group.advisory) output += " It does not count.";
  if (!group.hint.empty()) output += "\nHint: " + group.hint;
  const bool passed = grading::passes(group.verdict) && group.blocked_by.empty();
  return {{"name", group.name},
          {"score", json_number(group.score)},
          {"max_score", json_number(group.max_score)},
          {"status", passed ? "passed" : "failed"},
          {"output", output},
          {"visibility", "visible"}};
}

// The result's own message is written for staff, and may quote hidden data.
std::string why_not_graded(const grading::Result& result, const std::optional<Refusal>& held) {
  const std::string start = "Your work has no grade yet, so the 0 that you see is not your grade. ";
  if (result.verdict == grading::Verdict::je) {
    return start + "The autograder failed, which is not your fault. Tell your teacher.";
  }
  if (held) return start + for_sender(*held) + " Then submit it again, or ask your teacher.";
  std::string text = start + "Your teacher must look at it, so please tell them.";
  for (const grading::Finding& finding : result.findings) text += "\n" + finding.message;
  return text;
}

}  // namespace

Pack gradescope_autograder(const problem::Problem& problem, const language::Languages& languages,
                           const std::vector<fs::path>& language_files) {
  refuse_host_paths(problem, languages);
  Pack pack;
  if (problem.package) {
    pack.add_from_disk("problem", problem.folder());
    pack.cases = problem.cases.size();
  } else {
    pack.add_below("problem", standalone_problem(problem, languages));
    for (const problem::ToolSpec& tool : grading_tools(problem)) {
      if (!is_built(tool, problem, languages)) add_command_needs(pack, tool, problem);
    }
  }
  add_own_program(pack);
  // The user's own file, then the one of --languages.
  const std::array places{"config/nonet/languages.yaml", "config/languages.yaml"};
  for (size_t index = 0; index < language_files.size(); ++index) {
    pack.add(places.at(index), Blob::of_file(language_files[index]));
  }
  const std::set<std::string> packages = ubuntu_packages(problem, languages);
  pack.add("setup.sh",
           pack_asset("setup.sh", {{"PACKAGES", shell_words({packages.begin(), packages.end()})}}),
           true);
  pack.add("run_autograder", pack_asset("run_autograder.sh"), true);
  if (problem.languages.empty() && has_free_language(problem)) {
    pack.notes.emplace_back(
        "setup.sh installs every language. For a quicker set-up, list \"languages\" in "
        "problem.yaml.");
  }
  pack.notes.push_back(fmt::format("In Gradescope, set the autograder's points to {}.",
                                   points_text(problem.max_score())));
  return pack;
}

std::string gradescope_results(const grading::Result& result, const std::optional<Refusal>& held,
                               sandbox::Mode mode) {
  // Gradescope treats the outputs as HTML unless they are marked as text.
  Json json{
      {"output_format", "text"},
      {"test_output_format", "text"},
      {"test_name_format", "text"},
      {"stdout_visibility", "hidden"},
      {"extra_data", {{"verdict", to_text(result.verdict)}, {"sandbox", sandbox::to_text(mode)}}}};
  json["output"] = result.score ? report::feedback(result, {}) : why_not_graded(result, held);
  json["score"] = json_number(result.score.value_or(0));
  json["tests"] = Json::array();
  if (!result.score) {
    json["tests"].push_back({{"name", "Not graded yet"},
                             {"status", "failed"},
                             {"output", json["output"]},
                             {"visibility", "visible"}});
    return json_text(json);
  }
  for (const grading::GroupResult& group : result.groups)
    json["tests"].push_back(gradescope_test(group));
  return json_text(json);
}

}  // namespace nonet::authoring
