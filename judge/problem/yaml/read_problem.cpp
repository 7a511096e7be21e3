#include "judge/problem/yaml/read_problem.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/input/read_description.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/problem/yaml/limits.hpp"
#include "judge/problem/yaml/targets.hpp"
#include "judge/problem/yaml/tools.hpp"

namespace nonet::problem {
namespace {

constexpr int newest_format = 1;

Leniency read_leniency(const yaml::Node& node) {
  node.allow_keys({"penalty", "allow"});
  Leniency leniency;
  if (const auto* penalty = node.find("penalty")) leniency.penalty = penalty->percentage();
  for (const yaml::Node& name : node.at("allow").one_or_more()) {
    leniency.allowed |= 1U << name.one_of(format_error_names());
  }
  return leniency;
}

double read_margin(const yaml::Node& node) {
  const auto value = parse_float(node.text());
  if (!value || *value < 0) node.fail("a tolerance is a number from 0 up; write 0.001 or 1e-6");
  return *value;
}

Tolerance read_tolerance(const yaml::Node& node) {
  if (!node.is_map()) return {read_margin(node), read_margin(node)};
  node.allow_keys({"absolute", "relative"});
  Tolerance tolerance;
  if (const auto* absolute = node.find("absolute")) tolerance.absolute = read_margin(*absolute);
  if (const auto* relative = node.find("relative")) tolerance.relative = read_margin(*relative);
  return tolerance;
}

void read_judging(const yaml::Node& root, ProblemSpec& problem) {
  if (const auto* node = root.find("compare")) {
    problem.comparison =
        static_cast<Comparison>(node->one_of({comparison_names.begin(), comparison_names.end()}));
  }
  if (const auto* node = root.find("ignore_case")) problem.ignores_case = node->boolean();
  if (const auto* node = root.find("tolerance")) problem.tolerance = read_tolerance(*node);
  if (const auto* node = root.find("leniency")) problem.leniency = read_leniency(*node);
  if (auto checker = read_judge(root, "checker", problem.folder())) problem.checkers = {*checker};
  problem.interactor = read_judge(root, "interactor", problem.folder());
  if (problem.interactor && !problem.checkers.empty() &&
      problem.interactor->convention != Convention::testlib) {
    root.at("checker").fail("this interactor gives the verdict itself; remove the checker");
  }
  if (const auto* node = root.find("prompts")) {
    problem.ignores_prompts = node->one_of({"compare", "ignore"}) == 1;
    if (problem.ignores_prompts && problem.interactor)
      node->fail("the interactor reads what the program prints, prompts too; remove this line");
  }
}

void read_assignment(const yaml::Node& root, ProblemSpec& problem) {
  const fs::path folder = problem.folder();
  if (const auto* node = root.find("files"))
    problem.files = read_working_files(*node, folder, false);
  if (const auto* node = root.find("attachments"))
    problem.attachments = read_file_list(*node, folder);
  read_build_settings(root, problem);
  if (const auto* node = root.find("student_file")) {
    problem.student_files = node->texts();
    for (const fs::path name : problem.student_files) {
      if (name.has_parent_path() || !name.has_extension()) {
        node->fail("write a file's name with its extension and no folder, such as solution.py");
      }
    }
  }
  if (const auto* node = root.find("languages")) problem.languages = node->texts();
  if (const auto* node = root.find("time_factors")) {
    for (const yaml::Node& entry : node->entries()) {
      const double factor = problem.time_factors[entry.key()] = entry.number();
      if (factor < 0.1 || factor > 100)
        entry.fail("a time factor is from 0.1 to 100; change this one");
    }
  }
  problem.named_languages = problem.languages;
  for (const auto& [id, factor] : problem.time_factors) problem.named_languages.push_back(id);
  for (const auto& [id, flags] : problem.flags) problem.named_languages.push_back(id);
  for (const StaffSources& sources : problem.staff_sources) {
    if (!sources.language.empty()) problem.named_languages.push_back(sources.language);
  }
}

Rubric read_rubric(const yaml::Node& list) {
  Rubric rubric;
  for (const yaml::Node& node : list.items()) {
    if (!node.is_map()) node.fail("write a criterion as {id: style, title: Style, points: 20}");
    node.allow_keys({"id", "title", "points"});
    const std::string id = read_name(node.at("id"));
    if (std::ranges::any_of(rubric, [&](const auto& one) { return lower(one.id) == lower(id); }))
      node.fail("two criteria have the id " + in_quotes(id) + "; change one");
    const yaml::Node* title = node.find("title");
    rubric.push_back({id, title != nullptr ? std::string(trim(title->text())) : id,
                      round_points(node.at("points").number())});
  }
  return rubric;
}

}  // namespace

ProblemSpec read_problem(const yaml::Node& root, ProblemSpec problem, Generated generated) {
  if (!root.is_map()) root.fail("this is not a problem; a problem.yaml has a \"groups:\" list");
  yaml::check_format(root, newest_format);
  static const auto keys = split_blanks(
      "format id title statement attachments limits time_factors languages compare ignore_case "
      "tolerance leniency checker interactor reference validator explainer counterexamples files "
      "prompts build flags libraries starter input hints rubric "
      "sources student_file groups limits.time limits.wall limits.memory limits.output "
      "limits.scratch limits.processes limits.total limits.checker_time leniency.penalty");
  root.allow_keys({keys.begin(), keys.end()});
  if (const auto* node = root.find("id")) problem.id = read_name(*node);
  if (const auto* node = root.find("title")) problem.title = trim(node->text());
  if (const auto* node = root.find("statement")) {
    problem.statement = existing_file(*node, problem.folder());
  }
  if (const auto* node = root.find("limits")) {
    problem.limits = read_limits(*node, {}, &problem.total, &problem.checker_time);
  }
  read_judging(root, problem);
  read_assignment(root, problem);
  if (const auto* node = root.find("counterexamples")) problem.counterexamples = node->boolean();
  if (const auto* node = root.find("hints"))
    problem.hints = static_cast<Hints>(node->one_of({hint_names.begin(), hint_names.end()}));
  if (const auto* node = root.find("rubric")) problem.rubric = read_rubric(*node);
  if (const auto* node = root.find("input")) problem.input = input::read_description(*node);
  problem.reference = read_tool(root, "reference", problem.folder());
  problem.validator = read_tool(root, "validator", problem.folder());
  problem.explainer = read_tool(root, "explainer", problem.folder());
  read_groups(root, problem, generated);
  return problem;
}

}  // namespace nonet::problem
