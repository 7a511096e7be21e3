// Writes a Problem in Nonet's own format; the student's kit is written this way too. The problem's
// folder is not copied, so a kit holds only what this file adds.

#include "judge/authoring/export/standalone.hpp"

#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/authoring/export/kit_check.hpp"
#include "judge/authoring/export/pack_parts.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::authoring {
namespace {

using CasePointers = std::vector<const problem::Case*>;

// Capped at 24 hours: a package's limit may be longer than our format allows.
std::string exact_text(Duration duration) {
  return decimal_text(seconds(std::min<Duration>(duration, std::chrono::hours(24)))) + "s";
}

std::string exact_text(Bytes size) {
  return size.count % (1 << 20) == 0 ? fmt::format("{}MiB", size.count >> 20)
                                     : fmt::format("{}B", size.count);
}

Json limits_yaml(const problem::Problem& problem) {
  const sandbox::Limits& limits = problem.limits;
  return {
      {"time", exact_text(limits.time)},       {"wall", exact_text(limits.wall)},
      {"memory", exact_text(limits.memory)},   {"output", exact_text(limits.output)},
      {"scratch", exact_text(limits.scratch)}, {"processes", limits.processes},
      {"total", exact_text(problem.total)},    {"checker_time", exact_text(problem.checker_time)}};
}

// Returns {NAME: {file: PATH}}.
Json add_named_files(Pack& pack, const std::string& folder, const std::vector<NamedBlob>& files) {
  Json map;
  for (const NamedBlob& file : files) {
    pack.add(folder + "/" + file.name, file.contents);
    map[file.name]["file"] = folder + "/" + file.name;
  }
  return map;
}

std::string add_folder_of(Pack& pack, const std::string& folder,
                          const std::vector<NamedBlob>& files) {
  add_named_files(pack, folder, files);
  return folder;
}

// `stems` are those in use, in lower case: macOS and Windows take word.in and WORD.in for one file.
Json add_case(Pack& pack, const problem::Case& one, const std::string& group,
              std::set<std::string>& stems) {
  std::string stem = fmt::format("cases/{}/{}", plain_name(group), plain_name(one.name));
  if (!stems.insert(lower(stem)).second) stem += fmt::format(".{}", pack.cases);
  ++pack.cases;
  Json item{{"name", one.name}, {"verbatim", true}, {"input_file", stem + ".in"}};
  pack.add(stem + ".in", one.input);
  if (one.checks_output) {
    item["expected_file"] = stem + ".ans";
    pack.add(stem + ".ans", one.expected);
  }
  if (!one.transcript.empty()) item["transcript"] = one.transcript;
  const problem::ExpectedParts& parts = one.expected_parts;
  if (!parts.texts.empty()) item["expected_contains"] = parts.texts;
  if (!parts.patterns.empty()) item["expected_regex"] = parts.patterns;
  if (!one.expected_files.empty())
    item["expected_files"] = add_named_files(pack, stem + ".expected", one.expected_files);
  if (!one.files.empty()) item["files"] = add_named_files(pack, stem + ".files", one.files);
  if (!one.arguments.empty()) {
    item["arguments"] = one.arguments;
    pack.add(stem + ".args", shell_words(one.arguments) + "\n");
  }
  if (one.exit_status != 0 || !one.checks_output) item["exit_status"] = one.exit_status;
  if (!one.hint.empty()) item["hint"] = one.hint;
  if (!one.interaction.empty()) item["interaction"] = one.interaction;
  if (one.points) item["points"] = *one.points;
  return item;
}

// Files that keep their paths.
Words add_in_place(Pack& pack, const std::vector<NamedBlob>& files) {
  for (const NamedBlob& file : files) pack.add(file.name, file.contents);
  return mapped(files, &NamedBlob::name);
}

Json add_tests(Pack& pack, const problem::Problem& problem, const problem::Group& group,
               bool is_kit) {
  const problem::TestSuite& suite = problem.targets[group.target].tests.value();
  Json item{{"framework", problem::framework_names.at(static_cast<size_t>(suite.framework))},
            {"files", add_in_place(pack, suite.files)}};
  for (const problem::Case& one : problem.cases_of(group)) {
    ++pack.cases;
    if (one.points) item["weights"][one.name] = *one.points;
    if (is_kit || !suite.list.empty())
      item["list"].push_back({{"id", one.test_id}, {"name", one.name}});
  }
  return item;
}

void add_target(Json& group, const problem::Target& target) {
  if (!target.main.empty()) group["main"] = target.main;
  if (target.build)
    group["build"] = {{"command", target.build->commands}, {"program", target.build->program}};
  if (target.memcheck) group["memcheck"] = true;
}

Json add_groups(Pack& pack, const problem::Problem& problem, const CasePointers& cases,
                bool is_kit) {
  std::map<size_t, Json> lists;
  std::set<std::string> stems;
  for (const problem::Case* one : cases) {
    Json& list = lists[one->group];
    if (one->test_id.empty())
      list.push_back(add_case(pack, *one, problem.groups[one->group].name, stems));
  }
  const bool has_points = cases.size() == problem.cases.size() ||
                          std::ranges::any_of(cases, [&](const problem::Case* one) {
                            return problem.groups[one->group].points > 0;
                          });
  Json groups;
  for (auto& [index, list] : lists) {
    const problem::Group& group = problem.groups[index];
    Json& item = groups.emplace_back(Json{{"name", group.name}, {"visible", group.visible}});
    if (group.advisory) item["advisory"] = true;
    if (has_points && !group.advisory) item["points"] = group.points;
    const problem::Target& target = problem.targets[group.target];
    if (group.per_case || target.tests)
      item["scoring"] = group.per_case ? "per-case" : "all-or-nothing";
    if (!group.hint.empty()) item["hint"] = group.hint;
    for (const size_t other : group.required) {
      if (lists.contains(other)) item["requires"].push_back(problem.groups[other].name);
    }
    add_target(item, target);
    if (target.tests) {
      item["tests"] = add_tests(pack, problem, group, is_kit);
    } else {
      item["cases"] = std::move(list);
    }
  }
  return groups;
}

Json add_judge(Pack& pack, const problem::ToolSpec& tool, const problem::Problem& problem,
               const language::Languages& languages) {
  Json item{{"program", add_tool(pack, tool, problem, languages)},
            {"convention", problem::convention_names.at(static_cast<size_t>(tool.convention))}};
  if (tool.out_of) item["out_of"] = *tool.out_of;
  return item;
}

// Only a Kattis package can judge one case differently from another.
void add_judging(Pack& pack, Json& root, const problem::Problem& problem,
                 const language::Languages& languages, const CasePointers& cases) {
  const problem::CompareRules match = problem.match_for(*cases.front());
  const auto is_different = [&](const problem::Case* one) {
    const problem::CompareRules own = problem.match_for(*one);
    return own != match || !one->checker_arguments.empty();
  };
  if (problem.checkers.size() > 1 || std::ranges::any_of(cases, is_different)) {
    throw InputError(to_text(problem.file) +
                     ": a kit must judge all cases in the same way, with at most one checker and "
                     "no checker flags; hand out this package's data/sample instead");
  }
  if (problem.interactor) {
    root["interactor"] = add_judge(pack, *problem.interactor, problem, languages);
  }
  for (const problem::ToolSpec& checker : problem.checkers) {
    root["checker"] = add_judge(pack, checker, problem, languages);
  }
  if (problem.checkers.empty() && !problem.interactor) {
    root["compare"] = problem::comparison_names.at(static_cast<int>(match.comparison));
    if (match.ignores_case) root["ignore_case"] = true;
    if (match.tolerance.absolute) root["tolerance"]["absolute"] = *match.tolerance.absolute;
    if (match.tolerance.relative) root["tolerance"]["relative"] = *match.tolerance.relative;
  }
  if (problem.ignores_prompts) root["prompts"] = "ignore";
  const Words format_errors = problem::format_error_names();
  for (size_t bit = 0; bit < format_errors.size(); ++bit) {
    if ((problem.leniency.allowed >> bit & 1) == 0) continue;
    root["leniency"]["allow"].push_back(format_errors[bit]);
    root["leniency"]["penalty"] = fmt::format("{:.10g}%", problem.leniency.penalty * 100);
  }
}

void add_assignment(Pack& pack, Json& root, const problem::Problem& problem,
                    const language::Languages& languages) {
  if (!problem.files.empty()) root["files"] = add_named_files(pack, "files", problem.files);
  for (const problem::StaffSources& sources : problem.staff_sources) {
    const std::string& id = sources.language;
    const std::string folder =
        add_folder_of(pack, "sources/" + (id.empty() ? "all" : plain_name(id)), sources.files);
    for (const language::Language& language : languages) {
      const bool has_its_own = std::ranges::count(problem.staff_sources, language.id,
                                                  &problem::StaffSources::language) > 0;
      if (has_its_own ? language.id == id : id.empty()) root["sources"][language.id] = folder;
    }
  }
  if (!problem.starter.empty()) root["starter"] = add_folder_of(pack, "starter", problem.starter);
  if (!problem.libraries.empty()) root["libraries"] = add_in_place(pack, problem.libraries);
  if (!problem.flags.empty()) root["flags"] = problem.flags;
  if (!problem.student_files.empty()) root["student_file"] = problem.student_files;
  if (!problem.languages.empty()) root["languages"] = problem.languages;
  if (!problem.time_factors.empty()) root["time_factors"] = problem.time_factors;
  if (!problem.attachments.empty()) {
    root["attachments"] = add_folder_of(pack, "attachments", problem.attachments);
  }
}

// A checker or an interactor may be the reference too, or may #include it.
void refuse_to_give_away_reference(const Pack& kit, const problem::Problem& problem) {
  if (!problem.reference) return;
  for (const std::string& word : problem.reference->words) {
    const fs::path file = problem.folder() / word;
    const std::string name = fs::path(word).lexically_normal();
    if (!is_file(file) || !kit.files.contains(name)) continue;
    throw InputError(
        fmt::format("{}: the kit would need {}, which is the reference; give the checker or "
                    "interactor a source "
                    "of its own",
                    problem.reference->place, printable_line(name)));
  }
}

// A visible group may name a folder that also holds a hidden group's file.
void refuse_to_give_away_tests(const Pack& kit, const problem::Problem& problem,
                               const auto& is_public) {
  for (const problem::Group& group : problem.groups) {
    const auto& suite = problem.targets[group.target].tests;
    if (!suite || is_public(problem.cases[group.first_case])) continue;
    const auto is_in_kit = [&](const NamedBlob& file) { return kit.files.contains(file.name); };
    if (!std::ranges::all_of(suite->files, is_in_kit)) continue;
    throw InputError(group.place +
                     ": the kit would have every file of this hidden group, since a " +
                     "visible group names them too; give the visible tests files of their own");
  }
}

bool has_unit_tests(const CasePointers& cases) {
  return std::ranges::any_of(cases, [](const problem::Case* one) { return !one->test_id.empty(); });
}

// The tests import the reference's only module by its name, and a kit has no reference.
void name_the_tested_module(Json& root, const problem::Problem& problem) {
  if (!problem.reference || !problem.student_files.empty() || problem.reference->files.size() != 1)
    return;
  const fs::path name = problem.reference->files.front().name;
  if (name.extension() == ".py" && !name.has_parent_path()) root["student_file"] = Words{name};
}

// check.py reads a transcript's input and answer from their files, and Nonet takes only one of the
// two.
std::string problem_yaml_text(Json root) {
  for (Json& group : root["groups"]) {
    if (!group.contains("cases")) continue;
    for (Json& one : group["cases"]) {
      if (!one.contains("transcript")) continue;
      one.erase("input_file");
      one.erase("expected_file");
    }
  }
  return yaml_text(root);
}

Pack problem_with(const problem::Problem& problem, const language::Languages& languages,
                  const std::function<bool(const problem::Case&)>& keeps, bool is_kit) {
  refuse_files_and_passes(problem);
  CasePointers cases;
  for (const problem::Case& one : problem.cases) {
    if (keeps(one)) cases.push_back(&one);
  }
  Pack pack;
  Json root{{"format", 1}, {"title", problem.title}};
  if (!problem.statement.empty()) {
    const std::string name = "statement" + problem.statement.extension().string();
    root["statement"] = name;
    add_statement(pack, problem, name);
  }
  root["limits"] = limits_yaml(problem);
  add_judging(pack, root, problem, languages, cases);
  add_assignment(pack, root, problem, languages);
  if (!is_kit && problem.explainer)
    root["explainer"] = add_tool(pack, *problem.explainer, problem, languages);
  if (problem.hints != problem::Hints::line)
    root["hints"] = problem::hint_names.at(static_cast<size_t>(problem.hints));
  if (!problem.counterexamples) root["counterexamples"] = false;
  if (has_unit_tests(cases) && is_kit) {
    name_the_tested_module(root, problem);
  } else if (has_unit_tests(cases) && problem.reference) {
    root["reference"] = add_folder_of(pack, "reference", problem.reference->files);
  }
  root["groups"] = add_groups(pack, problem, cases, is_kit);
  if (is_kit) add_check_script(pack, root, languages);
  pack.add("problem.yaml", problem_yaml_text(std::move(root)));
  return pack;
}

}  // namespace

Pack standalone_problem(const problem::Problem& problem, const language::Languages& languages) {
  return problem_with(
      problem, languages, [](const auto&) { return true; }, false);
}

Pack student_kit(const problem::Problem& problem, const language::Languages& languages) {
  // The files of such a group would give that test away.
  const auto has_hidden_test = [&](const problem::Group& group) {
    return problem.targets[group.target].tests &&
           std::ranges::any_of(problem.cases_of(group),
                               [&](const auto& one) { return !problem.is_visible(one); });
  };
  // A package may show a hidden group's case, but only to those who have failed it.
  const auto is_public = [&](const problem::Case& one) {
    const problem::Group& group = problem.groups[one.group];
    return group.visible && problem.is_visible(one) && !has_hidden_test(group);
  };
  if (std::ranges::none_of(problem.cases, is_public)) {
    throw InputError(to_text(problem.file) + ": no case is visible, so a kit would be empty; " +
                     "give a group \"visible: true\"");
  }
  Pack kit = problem_with(problem, languages, is_public, true);
  for (const problem::Group& group : problem.groups) {
    if (!group.visible || !has_hidden_test(group)) continue;
    kit.notes.push_back("The group " + group.name +
                        " is left out, since its files have hidden tests too.");
  }
  refuse_to_give_away_tests(kit, problem, is_public);
  refuse_to_give_away_reference(kit, problem);
  Pack programs;
  for (const problem::ToolSpec& checker : problem.checkers)
    add_tool(programs, checker, problem, languages);
  if (problem.interactor) add_tool(programs, *problem.interactor, problem, languages);
  Words names;
  for (const auto& [name, entry] : kit.files) {
    const bool is_ours = programs.files.contains(name);
    if (is_ours || name.starts_with("sources/") || name.starts_with("files/") ||
        name.starts_with("starter/"))
      names.push_back(name);
  }
  if (!names.empty()) {
    kit.notes.push_back("Students can read " + list_of(names) + ", which the cases need. " +
                        "Check that nothing in there is secret.");
  }
  kit.add("README.md", pack_asset("kit.md", {{"TITLE", printable_line(problem.title)}}));
  return kit;
}

}  // namespace nonet::authoring
