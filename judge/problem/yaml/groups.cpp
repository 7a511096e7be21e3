#include "judge/problem/yaml/groups.hpp"

#include <fmt/format.h>

#include "judge/base/formats/yaml_parser.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/input/read_description.hpp"
#include "judge/problem/model/transcript.hpp"
#include "judge/problem/yaml/case_folder.hpp"
#include "judge/problem/yaml/cases.hpp"
#include "judge/problem/yaml/targets.hpp"
#include "judge/problem/yaml/tools.hpp"

namespace nonet::problem {
namespace {

constexpr size_t group_limit = 1000;
constexpr int generated_case_limit = 10'000;

std::vector<CaseSpec> read_group_cases(const yaml::Node& node, Group& group, const fs::path& folder,
                                       Generated generated) {
  if (!node.is_scalar()) {
    if (group.is_generated()) {
      node.fail("a group with a generator keeps its cases in a file; write \"cases: cases/" +
                group.name + ".yaml\"");
    }
    return read_cases(node, folder);
  }
  group.cases_file = folder / replace_all(node.text(), "\\", "/");
  if (is_folder(group.cases_file)) {
    if (group.is_generated())
      node.fail("a generator writes a YAML file, not a folder; name a file");
    return read_case_folder(group.cases_file);
  }
  if (group.is_generated() && generated == Generated::skip) return {};
  if (group.is_generated() && !is_file(group.cases_file)) {
    node.fail("there is no file " + in_quotes(node.text()) + " yet; `nonet gen` writes it");
  }
  return read_cases(yaml::load(existing_file(node, folder)), folder);
}

void read_generation(const yaml::Node& node, const yaml::Node& root, const ProblemSpec& problem,
                     Group& group) {
  group.generator = read_tool(node, "generator", problem.folder());
  for (const yaml::Node* key : {node.find("generate"), node.find("bounds")}) {
    if (key != nullptr && !problem.input)
      key->fail(in_quotes(key->key()) +
                " needs a description of the input; add \"input\" to the problem");
  }
  if (const auto* bounds = node.find("bounds"))
    group.input = input::read_description(root.at("input"), bounds);
  if (const auto* count = node.find("generate")) {
    if (group.generator)
      count->fail(R"(a group has "generate" or "generator"; remove one of them)");
    group.generate = count->whole_number(1, generated_case_limit);
  }
}

// Cases with points of their own take those, and the rest share what is left of the group's.
void share_case_points(const yaml::Node& node, Group& group, std::vector<CaseSpec>& cases) {
  double own = 0;
  size_t others = 0;
  for (const CaseSpec& one : cases) {
    own += one.points.value_or(0);
    others += one.points ? 0 : 1;
  }
  if (others == cases.size()) return;
  if (node.find("scoring") != nullptr && !group.per_case) {
    node.at("scoring").fail("cases of this group have points of their own; write per-case");
  }
  group.per_case = true;
  if (node.find("points") == nullptr) group.points = own;
  const double left = group.points - own;
  if (left < -1e-6 || (others == 0 && left > 1e-6)) {
    node.at("points").fail(
        fmt::format("the points of this group's cases come to {}; make the two "
                    "agree, or remove this line",
                    points_text(own)));
  }
  for (CaseSpec& one : cases) {
    if (!one.points) one.points = std::max(0.0, left) / static_cast<double>(others);
  }
}

void read_group(const yaml::Node& node, const yaml::Node& root, ProblemSpec& problem,
                Generated generated) {
  node.allow_keys({"name", "cases", "points", "requires", "scoring", "visible", "advisory", "hint",
                   "generator", "generate", "bounds", "main", "build", "tests", "memcheck"});
  Group group{read_name(node.at("name")), node.place()};
  if (node.find("generate") != nullptr && node.find("cases") == nullptr) {
    node.at("generate")
        .fail("generated cases are kept in a file; add \"cases: cases/" + group.name + ".yaml\"");
  }
  group.target = read_target(node, root, problem);
  // Such a group gets its cases later, when its tests are listed.
  const bool has_tests = problem.targets[group.target].tests.has_value();
  group.per_case = has_tests;
  if (const auto* hint = node.find("hint")) group.hint = trim(hint->text());
  if (const auto* visible = node.find("visible")) group.visible = visible->boolean();
  if (const auto* advisory = node.find("advisory")) group.advisory = advisory->boolean();
  if (const auto* points = node.find("points")) group.points = points->number();
  if (const auto* scoring = node.find("scoring")) {
    group.per_case = scoring->one_of({"all-or-nothing", "per-case"}) == 1;
  }
  read_generation(node, root, problem, group);

  std::vector<CaseSpec> cases =
      has_tests ? std::vector<CaseSpec>()
                : read_group_cases(node.at("cases"), group, problem.folder(), generated);
  if (cases.empty() && !has_tests && !(group.is_generated() && generated == Generated::skip)) {
    node.at("cases").fail("this group has no cases; add one, or remove the group");
  }
  share_case_points(node, group, cases);
  if (group.advisory && group.points > 0) {
    (node.find("points") != nullptr ? node.at("points") : node.at("advisory"))
        .fail("an advisory group can't carry points; remove one of the two keys");
  }
  for (const Group& other : problem.groups) {
    if (other.name == group.name) {
      node.fail(fmt::format("the group at {} is also named {}; rename one of them", other.place,
                            in_quotes(group.name)));
    }
    if ((group.is_generated() || other.is_generated()) && other.cases_file == group.cases_file) {
      node.at("cases").fail("the group " + in_quotes(other.name) +
                            " uses this file too; a generated file belongs to one group");
    }
  }
  group.first_case = problem.cases.size();
  group.case_count = cases.size();
  for (CaseSpec& one : cases) {
    require_answer(one, problem);
    if (problem.ignores_prompts && !one.transcript.empty())
      one.expected = Blob(read_transcript(one.transcript).answers);
    one.group = problem.groups.size();
    problem.cases.push_back(std::move(one));
  }
  problem.groups.push_back(std::move(group));
}

// Adds to `path.front()` every group that `path.back()` requires.
void follow_requirements(ProblemSpec& problem, const std::vector<yaml::Node>& nodes,
                         std::vector<size_t>& path) {
  const yaml::Node* names = nodes[path.back()].find("requires");
  if (names == nullptr) return;
  for (const yaml::Node& name : names->one_or_more()) {
    const std::string& text = name.text();
    size_t index = 0;
    try {
      index = find_group(problem, text);
    } catch (const InputError& error) {
      name.fail(error.what());
    }
    if (index == path.front()) {
      std::string cycle;
      for (const size_t step : path) cycle += problem.groups[step].name + " -> ";
      name.fail(fmt::format("\"requires\" forms a cycle, {}{}; remove one link", cycle, text));
    }
    if (problem.groups[index].advisory) {
      name.fail("an advisory group can't be required; remove it from this list");
    }
    std::vector<size_t>& required = problem.groups[path.front()].required;
    if (contains(required, index)) continue;
    required.push_back(index);
    path.push_back(index);
    follow_requirements(problem, nodes, path);
    path.pop_back();
  }
}

// Where no group has "points", the hidden groups share 100; or the visible ones, if none is hidden.
void share_default_points(std::vector<Group>& groups) {
  const bool any_hidden = std::ranges::any_of(
      groups, [](const Group& group) { return !group.visible && !group.advisory; });
  const auto is_scored = [&](const Group& group) {
    return !group.advisory && group.visible != any_hidden;
  };
  const auto count = static_cast<double>(std::ranges::count_if(groups, is_scored));
  for (Group& group : groups) group.points = is_scored(group) ? 100 / count : 0;
}

}  // namespace

void read_groups(const yaml::Node& root, ProblemSpec& problem, Generated generated) {
  const yaml::Node& list = root.at("groups");
  const std::vector<yaml::Node>& nodes = list.items();
  if (nodes.empty() || nodes.size() > group_limit) {
    list.fail("a problem has from 1 to " + count_of(group_limit, "group") + "; change this list");
  }
  problem.targets.clear();
  for (const yaml::Node& node : nodes) read_group(node, root, problem, generated);
  for (size_t index = 0; index < nodes.size(); ++index) {
    std::vector<size_t> path{index};
    follow_requirements(problem, nodes, path);
  }
  if (std::ranges::none_of(nodes, [](const auto& node) { return node.find("points"); }) &&
      std::ranges::none_of(problem.cases,
                           [](const CaseSpec& one) { return one.points.has_value(); })) {
    share_default_points(problem.groups);
  }
  score_by_groups(problem, ScoreNode::CheckerScore::bounded);
}

}  // namespace nonet::problem
