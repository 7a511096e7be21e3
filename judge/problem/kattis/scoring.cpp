// A package's groups and scores: for a pass-fail problem, and in the 2025-09 manner.

#include "judge/problem/kattis/scoring.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/problem/kattis/legacy_scoring.hpp"

namespace nonet::problem::kattis {
namespace {

bool has_legacy_scoring(const DataNode& node) {
  const auto has = [&](const char* key) { return node.find(key) != nullptr; };
  return std::ranges::any_of(
             std::array{"on_reject", "grading", "grader_flags", "accept_score", "range"}, has) ||
         std::ranges::any_of(node.children, has_legacy_scoring);
}

bool has_settings(const DataNode& node) {
  return node.settings || std::ranges::any_of(node.children, has_settings);
}

// Drafts of the format kept these keys under "scoring", by other names.
const yaml::Node* scoring_key(const DataNode& node, std::string_view key,
                              std::string_view draft_key) {
  const yaml::Node* draft = node.find("scoring");
  return draft != nullptr ? draft->find(draft_key) : node.find(key);
}

double max_score_of(const DataNode& node) {
  const yaml::Node* most = scoring_key(node, "max_score", "score");
  if (most == nullptr) return node.name == "secret" ? 100 : unbounded;
  return most->text() == "unbounded" ? unbounded : most->number();
}

ScoreNode node_for(const DataNode& folder) {
  size_t kind = folder.name == "secret" ? 1 : 0;
  if (const auto* given = scoring_key(folder, "score_aggregation", "aggregation")) {
    kind = given->one_of({"pass-fail", "sum", "min"});
  }
  using Combine = ScoreNode::Combine;
  ScoreNode node{.name = folder.name,
                 .combine = std::array{Combine::fixed, Combine::sum, Combine::least}[kind]};
  if (kind != 0) node.passes = ScoreNode::Passes::always;
  node.score_if_passed = max_score_of(folder);
  if (kind == 0 && node.score_if_passed == unbounded) {
    throw InputError(folder.place +
                     ": this pass-fail group has no max_score; add one to its test_group.yaml");
  }
  return node;
}

void require_earlier_groups(ProblemSpec& problem, const DataNode& folder) {
  const yaml::Node* names = scoring_key(folder, "require_pass", "require_pass");
  if (names == nullptr) return;
  for (const std::string& name : words_in(*names)) {
    const auto earlier = std::span(problem.groups).first(problem.groups.size() - 1);
    const auto found = std::ranges::find(earlier, name, &Group::name);
    if (found == earlier.end() && name == "sample") continue;
    if (found == earlier.end()) {
      names->fail("no earlier group is named " + in_quotes(name) +
                  "; write sample, or a name such as secret/small");
    }
    std::vector<size_t> needed = found->required;
    needed.push_back(found - earlier.begin());
    for (const size_t index : needed) {
      if (!contains(problem.groups.back().required, index))
        problem.groups.back().required.push_back(index);
    }
  }
}

ScoreNode read_scored_group(PartialPackage& partial, const DataNode& folder,
                            const DataNode& secret) {
  ScoreNode node = node_for(folder);
  if (std::ranges::any_of(folder.children, has_settings)) {
    throw InputError(folder.place +
                     ": a group can't hold further groups; remove the test_group.yaml below it");
  }
  if (node.score_if_passed == unbounded &&
      (max_score_of(secret) != unbounded || !partial.has_checker())) {
    throw InputError(
        folder.place +
        ": this group has no limit to its score; add max_score to its test_group.yaml");
  }
  const std::vector<size_t> cases = cases_below(folder);
  const bool is_sum = node.combine == ScoreNode::Combine::sum;
  for (const size_t index : cases) {
    using CheckerScore = ScoreNode::CheckerScore;
    node.children.push_back(
        {.name = partial.problem.cases[index].name,
         .case_index = index,
         .score_if_passed = node.score_if_passed / (is_sum ? static_cast<double>(cases.size()) : 1),
         .checker_score = node.combine == ScoreNode::Combine::fixed ? CheckerScore::forbidden
                          : node.score_if_passed == unbounded       ? CheckerScore::needed
                                                                    : CheckerScore::bounded});
  }
  Group& group = add_group(partial, folder, cases);
  group.points = node.score_if_passed;
  group.per_case = is_sum;
  require_earlier_groups(partial.problem, secret);
  require_earlier_groups(partial.problem, folder);
  return node;
}

ScoreNode read_scored_secret(PartialPackage& partial, const DataNode& secret) {
  if (std::ranges::none_of(secret.children, has_settings)) {
    partial.problem.full_score = max_score_of(secret);
    return read_scored_group(partial, secret, secret);
  }
  ScoreNode root = node_for(secret);
  std::vector<double> most;
  for (const DataNode& child : secret.children) {
    if (!child.settings) {
      throw InputError(
          fmt::format("{}: {} is not a group, and others here are; move it into one, or give it a "
                      "test_group.yaml",
                      secret.place, in_quotes(child.name)));
    }
    root.children.push_back(read_scored_group(partial, child, secret));
    most.push_back(root.children.back().score_if_passed);
  }
  partial.problem.full_score = root.combined(most);
  if (*partial.problem.full_score > root.score_if_passed + 1e-6) {
    throw InputError(fmt::format(
        "{}: the groups come to {} points, and max_score is {}; change it in test_group.yaml",
        secret.place, points_text(*partial.problem.full_score), points_text(root.score_if_passed)));
  }
  return root;
}

}  // namespace

Group& add_group(PartialPackage& partial, const DataNode& folder,
                 const std::vector<size_t>& cases) {
  ProblemSpec& problem = partial.problem;
  std::string name = folder.name;
  for (int copy = 2; std::ranges::count(problem.groups, name, &Group::name) > 0; ++copy) {
    name = fmt::format("{} ({})", folder.name, copy);
  }
  for (const size_t index : cases) {
    problem.cases[index].group = problem.groups.size();
    problem.cases[index].name.erase(0, folder.name.size() + 1);
  }
  return problem.groups.emplace_back(Group{.name = name,
                                           .place = folder.place,
                                           .visible = name.starts_with("sample"),
                                           .first_case = cases.front(),
                                           .case_count = cases.size()});
}

void read_scoring(PartialPackage& partial, const DataNode& data) {
  ProblemSpec& problem = partial.problem;
  if (partial.package.is_scoring && (partial.package.is_legacy || has_legacy_scoring(data))) {
    partial.problem.scoring = read_legacy_scoring(partial, data);
  } else {
    const bool has_samples = data.children.size() == 2;
    const DataNode& secret = data.children.back();
    if (has_samples) add_group(partial, data.children.front(), cases_below(data.children.front()));
    if (partial.package.is_scoring) {
      partial.problem.scoring = read_scored_secret(partial, secret);
    } else {
      Group& group = add_group(partial, secret, cases_below(secret));
      group.points = 100;
      if (has_samples) group.required = {0};
      score_by_groups(problem, ScoreNode::CheckerScore::ignored);
    }
  }
  // grading::complete() puts the best example's scores in place of these.
  partial.problem.is_unbounded = problem.full_score == unbounded;
  if (partial.problem.is_unbounded) problem.full_score.reset();
  for (Group& group : problem.groups) {
    if (group.points == unbounded) group.points = 0;
  }
}

}  // namespace nonet::problem::kattis
