#include "judge/problem/polygon/testset.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::problem::polygon {
namespace {

// "tests/%02d.a" and 7 give "tests/07.a".
std::string numbered_path(std::string_view pattern, size_t number) {
  const auto [before, rest] = cut(pattern, "%");
  const auto [width, after] = cut(rest, "d");
  const auto digits = std::min<std::int64_t>(parse_whole(width).value_or(1), 20);
  return fmt::format("{}{:0{}}{}", before, number, digits, after);
}

GeneratorCall generator_call(PolygonPackage& polygon, pugi::xml_node test) {
  const auto words = split_blanks(test.attribute("cmd").value());
  std::vector<ToolSpec>& generators = polygon.package.generators;
  for (const pugi::xml_node program : polygon.root.child("files").child("executables")) {
    const std::string path = program.child("source").attribute("path").value();
    if (words.empty() || fs::path(path).stem() != words.front()) continue;
    const size_t index =
        std::ranges::find(generators, Words{path}, &ToolSpec::words) - generators.begin();
    if (index == generators.size()) generators.push_back(polygon.tool(program, "generator"));
    return {index, {words.begin() + 1, words.end()}, test.attribute("from-file").value()};
  }
  polygon.fail(test,
               "the package has neither this test's file nor its generator; download the full "
               "package for Linux");
}

CaseSpec read_test(PolygonPackage& polygon, pugi::xml_node testset, pugi::xml_node test,
                   size_t number) {
  const ProblemSpec& problem = polygon.problem;
  const auto file = [&](const char* pattern) {
    return find_in_package(problem, numbered_path(testset.child_value(pattern), number));
  };
  CaseSpec one{{std::to_string(number), polygon.place_of(test.offset_debug())}};
  if (const auto input = file("input-path-pattern")) {
    one.input = read_data_file(*input, false, false);
    one.place = to_text(*input);
  } else {
    one.generated_by = generator_call(polygon, test);
  }
  if (const auto answer = file("answer-path-pattern")) {
    one.expected = read_data_file(*answer, false, false);
  } else if (problem.interactor || !problem.reference) {
    polygon.fail(test, "the package lacks this test's answer; download the full package for Linux");
  }
  one.visible = test.attribute("sample").as_bool();
  one.points = test.attribute("points").as_double();
  if (!(*one.points >= 0 && *one.points <= 1e9)) polygon.fail(test, "write points such as 0 or 10");
  return one;
}

void add_requirements(PolygonPackage& polygon, pugi::xml_node rules, Group& group) {
  const std::vector<Group>& groups = polygon.problem.groups;
  for (const pugi::xml_node dependency : rules.child("dependencies")) {
    const std::string name = dependency.attribute("group").value();
    const auto found = std::ranges::find(groups, name, &Group::name);
    if (found == groups.end() || &*found == &group)
      polygon.fail(dependency, "no earlier test is in the group " + in_quotes(name) + "; move it");
    std::vector<size_t> needed = found->required;
    needed.push_back(found - groups.begin());
    for (const size_t index : needed) {
      if (!contains(group.required, index)) group.required.push_back(index);
    }
  }
}

void add_test_group(PolygonPackage& polygon, pugi::xml_node testset, const std::string& name,
                    const std::vector<CaseSpec>& cases) {
  const pugi::xml_node rules =
      testset.child("groups").find_child_by_attribute("name", name.c_str());
  std::ranges::copy(cases, std::back_inserter(polygon.problem.cases));
  Group& group = add_group_of_last_cases(polygon.problem, name, cases.size());
  group.per_case = std::string_view(rules.attribute("points-policy").value()) != "complete-group";
  for (const CaseSpec& one : cases) group.points += one.points.value();
  add_requirements(polygon, rules, group);
  const Words arguments{"--testset", testset.attribute("name").value(), "--group", name};
  polygon.package.validator_arguments.resize(polygon.problem.cases.size(),
                                             {{"", rules.empty() ? Words() : arguments}});
}

// Without points, a program gets 100 if it passes every test.
void score_all_or_nothing(ProblemSpec& problem) {
  for (Group& group : problem.groups) group.per_case = false;
  Group& last = problem.groups.back();
  last.points = 100;
  last.required.clear();
  while (last.required.size() + 1 < problem.groups.size())
    last.required.push_back(last.required.size());
  score_by_groups(problem, ScoreNode::CheckerScore::ignored);
}

}  // namespace

void read_testset(PolygonPackage& polygon, pugi::xml_node testset) {
  Words names;
  std::map<std::string, std::vector<CaseSpec>> by_group;
  size_t number = 0;
  for (const pugi::xml_node test : testset.child("tests").children("test")) {
    const std::string name = test.attribute("group").as_string("tests");
    add_new(names, {name});
    by_group[name].push_back(read_test(polygon, testset, test, ++number));
  }
  if (names.empty()) polygon.fail(testset, "this package has no tests; add some in Polygon");
  for (const std::string& name : names) add_test_group(polygon, testset, name, by_group.at(name));
  polygon.package.is_scoring = polygon.problem.max_score() > 0;
  if (!polygon.package.is_scoring) return score_all_or_nothing(polygon.problem);
  score_by_groups(polygon.problem, ScoreNode::CheckerScore::bounded);
}

}  // namespace nonet::problem::polygon
