// The legacy format's scores: the default grader, at any depth.

#include "judge/problem/kattis/legacy_scoring.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/problem/kattis/scoring.hpp"

namespace nonet::problem::kattis {
namespace {

// What a testdata.yaml passes down.
struct GraderSettings {
  ScoreNode rules{.stops_at_failure = true, .score_if_passed = 1};
  Words flags;
  bool is_custom = false;
  bool ignores_sample = false;
  double ceiling = unbounded;

  double most_of(const std::vector<double>& parts) const {
    return is_custom ? ceiling : std::min(ceiling, rules.combined(parts));
  }
};

void read_grader_flags(const yaml::Node& node, GraderSettings& grader) {
  using Passes = ScoreNode::Passes;
  const Words known{"sum",          "avg",           "min",
                    "max",          "worst_error",   "first_error",
                    "no_errors",    "always_accept", "accept_if_any_accepted",
                    "ignore_sample"};
  const Words flags = words_in(node);
  grader.rules.combine = ScoreNode::Combine::sum;
  bool always = false;
  for (const std::string& flag : flags) {
    const auto index = std::ranges::find(known, flag) - known.begin();
    if (!contains(known, flag))
      node.fail("unknown flag " + in_quotes(flag) + "; " + suggest(flag, known));
    if (index < 4) grader.rules.combine = static_cast<ScoreNode::Combine>(index);
    if (has_text(flag, "_error") || flag == "always_accept") always = flag == "always_accept";
  }
  grader.rules.passes = always                                      ? Passes::always
                        : contains(flags, "accept_if_any_accepted") ? Passes::if_any_does
                                                                    : Passes::if_all_do;
  grader.ignores_sample = contains(flags, "ignore_sample");
}

GraderSettings grader_for(const PartialPackage& partial, const DataNode& folder,
                          GraderSettings grader) {
  if (const auto* node = folder.find("grading")) {
    grader.is_custom = node->one_of({"default", "custom"}) == 1;
    if (grader.is_custom && !partial.problem.grader)
      node->fail("this needs a grader; put exactly one program in graders/");
  }
  if (const auto* node = folder.find("on_reject")) {
    grader.rules.stops_at_failure = node->one_of({"break", "continue"}) == 0;
  }
  if (const auto* node = folder.find("grader_flags")) {
    grader.flags = words_in(*node);
    if (!grader.is_custom) read_grader_flags(*node, grader);
  }
  grader.rules.grader_arguments = grader.is_custom ? std::optional(grader.flags) : std::nullopt;
  if (const auto* node = folder.find("accept_score"))
    grader.rules.score_if_passed = number_in(*node);
  if (const auto* node = folder.find("reject_score"))
    grader.rules.score_if_failed = number_in(*node);
  if (const auto* node = folder.find("range")) {
    const Words ends = words_in(*node);
    const auto top = ends.size() == 2 ? parse_float(ends.back()) : std::nullopt;
    if (!top && (ends.size() != 2 || !ends.back().ends_with("inf"))) {
      node->fail("a range is two numbers; write one such as 0 100");
    }
    grader.ceiling = top.value_or(unbounded);
  }
  return grader;
}

struct Scored {
  ScoreNode node;
  double most = 0;
};

// Consecutive cases in a folder, with no subfolder between them, are one group.
void add_groups_of_cases(PartialPackage& partial, const DataNode& folder,
                         std::vector<size_t>& cases, const GraderSettings& grader,
                         double max_case_score) {
  if (cases.empty()) return;
  Group& group = add_group(partial, folder, cases);
  group.points = grader.most_of(std::vector(cases.size(), max_case_score));
  group.per_case = grader.is_custom || grader.rules.passes != ScoreNode::Passes::if_all_do;
  cases.clear();
}

Scored read_folder_scoring(PartialPackage& partial, const DataNode& folder,
                           const GraderSettings& inherited) {
  using CheckerScore = ScoreNode::CheckerScore;
  const GraderSettings grader = grader_for(partial, folder, inherited);
  const CheckerScore checker_score = partial.checker_scores      ? CheckerScore::needed
                                     : partial.package.is_legacy ? CheckerScore::forbidden
                                                                 : CheckerScore::allowed;
  const double max_case_score = partial.checker_scores ? unbounded : grader.rules.score_if_passed;
  ScoreNode node = grader.rules;
  node.name = folder.name;
  std::vector<double> most;
  std::vector<size_t> cases;
  for (const DataNode& child : folder.children) {
    Scored scored{{.name = child.name,
                   .case_index = child.case_index,
                   .score_if_passed = node.score_if_passed,
                   .score_if_failed = node.score_if_failed,
                   .checker_score = checker_score},
                  max_case_score};
    if (child.case_index) {
      cases.push_back(*child.case_index);
    } else {
      add_groups_of_cases(partial, folder, cases, grader, max_case_score);
      scored = read_folder_scoring(partial, child, grader);
    }
    if (child.name == "sample" && grader.ignores_sample) continue;
    node.children.push_back(std::move(scored.node));
    most.push_back(scored.most);
  }
  add_groups_of_cases(partial, folder, cases, grader, max_case_score);
  return {node, grader.most_of(most)};
}

}  // namespace

ScoreNode read_legacy_scoring(PartialPackage& partial, const DataNode& data) {
  Scored root = read_folder_scoring(partial, data, {});
  partial.problem.full_score = root.most;
  // A grader may give points whatever has failed.
  for (Group& group : partial.problem.groups) group.per_case |= partial.problem.grader.has_value();
  if (!grader_for(partial, data, {}).ignores_sample) return std::move(root.node);
  // Even a sample that is ignored ends the judging if it fails, unless on_reject says otherwise.
  std::vector<size_t> samples;
  for (size_t index = 0; index < partial.problem.groups.size(); ++index) {
    Group& group = partial.problem.groups[index];
    if (group.visible) {
      group.points = 0;
      group.advisory = !root.node.stops_at_failure;
      if (!group.advisory) samples.push_back(index);
    } else {
      group.required = samples;
    }
  }
  return std::move(root.node);
}

}  // namespace nonet::problem::kattis
