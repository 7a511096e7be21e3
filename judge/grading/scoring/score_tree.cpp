#include "judge/grading/scoring/score_tree.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::grading {
namespace {

using problem::ScoreNode;

constexpr double rounding_slack = 1e-6;

double score_of_passed_case(const ScoreNode& node, const CaseResult& result,
                            const problem::Group& group) {
  const auto reject = [&](const std::string& what) {
    throw JudgeError(
        fmt::format("the problem's checker {} in the group {}; the problem must be fixed", what,
                    in_quotes(group.name)));
  };
  const double score = result.points.value_or(node.score_if_passed * result.share.value_or(1));
  using enum ScoreNode::CheckerScore;
  if (node.checker_score == ignored) return node.score_if_passed;
  if (node.checker_score == needed && !result.points) reject("wrote no score.txt");
  if (node.checker_score == forbidden && (result.points || result.share))
    reject("gave a score, where the package allows none,");
  if (node.checker_score != bounded) return score;
  if (score < 0 || score > node.score_if_passed + rounding_slack) {
    reject(fmt::format("gave {} points for a case that is worth {}", score,
                       points_text(node.score_if_passed)));
  }
  return std::min(node.score_if_passed, score);
}

bool has_passed(const std::optional<CaseResult>& result) {
  return result && passes(result->verdict);
}

struct NodeScore {
  bool is_accepted = false;
  double score = 0;
  std::string code = "AC";  // as a grader reads it: AC, WA, TLE or RTE
};

std::string failure_code(const std::optional<CaseResult>& result) {
  if (!result || passes(result->verdict) || result->verdict == Verdict::wa) return "WA";
  return result->verdict == Verdict::tle ? "TLE" : "RTE";
}

NodeScore graded(const std::string& line) {
  const auto words = split_blanks(line);
  const auto score = words.size() == 2 ? parse_float(words[1]) : std::nullopt;
  if (!score || !contains(split_blanks("AC WA TLE RTE"), words[0]))
    throw JudgeError(
        "the problem's grader printed no verdict and score; the problem must be fixed");
  return {words[0] == "AC", *score, std::string(words[0])};
}

class TreeScorer {
 public:
  TreeScorer(const problem::Problem& problem, const CaseResults& cases)
      : problem_(problem), cases_(cases) {
    for (const problem::Group& group : problem.groups) {
      is_blocked_.push_back(std::ranges::any_of(group.required, [&](size_t index) {
        const problem::Group& other = problem.groups[index];
        return !std::ranges::all_of(std::span(cases).subspan(other.first_case, other.case_count),
                                    has_passed);
      }));
    }
    has_runs_ = std::ranges::any_of(cases, &std::optional<CaseResult>::has_value);
    total_.by_group.resize(problem.groups.size());
    total_.is_lost.resize(problem.groups.size());
  }

  TreeScore run() {
    const NodeScore root = score_of(problem_.scoring).value_or(NodeScore());
    total_.is_accepted = root.is_accepted;
    total_.score = root.is_accepted ? root.score : 0;
    return std::move(total_);
  }

 private:
  size_t group_of(const ScoreNode& leaf) const { return problem_.cases[*leaf.case_index].group; }

  // Gives nothing for a node whose groups were not selected.
  std::optional<NodeScore> score_of(const ScoreNode& node) {
    auto scored = node.case_index ? score_of_case(node) : score_of_parent(node);
    if (scored && !node.name.empty()) total_.by_name[node.name] = scored->score;
    return scored;
  }

  std::optional<NodeScore> score_of_case(const ScoreNode& node) const {
    const size_t group = group_of(node);
    const std::optional<CaseResult>& result = cases_[*node.case_index];
    if (!problem_.groups[group].selected) return std::nullopt;
    if (is_blocked_[group] || !has_passed(result))
      return NodeScore{false, node.score_if_failed, failure_code(result)};
    return NodeScore{true, score_of_passed_case(node, *result, problem_.groups[group])};
  }

  std::optional<NodeScore> score_of_parent(const ScoreNode& node) {
    std::vector<double> scores;
    std::map<size_t, std::vector<double>> case_scores;  // by group
    size_t accepted = 0;
    std::string lines;  // for a grader
    std::string first_failure = "AC";
    for (const ScoreNode& child : node.children) {
      const std::optional<NodeScore> scored = score_of(child);
      if (!scored) continue;
      scores.push_back(scored->score);
      if (child.case_index) case_scores[group_of(child)].push_back(scored->score);
      if (node.grader_arguments) lines += fmt::format("{} {}\n", scored->code, scored->score);
      accepted += scored->is_accepted ? 1 : 0;
      if (first_failure == "AC") first_failure = scored->code;
      if (!scored->is_accepted && node.stops_at_failure) break;
    }
    if (scores.empty()) return std::nullopt;
    NodeScore total{node.passes == ScoreNode::Passes::always || accepted == scores.size() ||
                        (node.passes == ScoreNode::Passes::if_any_does && accepted > 0),
                    node.combined(scores), first_failure};
    if (node.grader_arguments && has_runs_)
      total = graded(problem_.run_grader(*node.grader_arguments, lines));
    if (total.is_accepted) total.code = "AC";
    if (!total.is_accepted) total.score = node.score_if_failed;
    const bool is_one_group = node.holds_only_cases();
    for (const auto& [group, own] : case_scores)
      total_.by_group[group] = is_one_group ? total.score : node.combined(own);
    if (!total.is_accepted && !is_one_group) lose_groups_below(node);
    return total;
  }

  void lose_groups_below(const ScoreNode& node) {
    if (node.case_index) total_.is_lost[group_of(node)] = true;
    for (const ScoreNode& child : node.children) lose_groups_below(child);
  }

  const problem::Problem& problem_;
  const CaseResults& cases_;
  std::vector<bool> is_blocked_;
  bool has_runs_ = false;
  TreeScore total_;
};

double combine_below(const ScoreNode& node, const problem::Problem& problem,
                     const GroupPoints& points) {
  const auto group_of = [&](const ScoreNode& leaf) -> const problem::Group& {
    return problem.groups[problem.cases[*leaf.case_index].group];
  };
  const auto points_of = [&](const problem::Group& group) {
    return points.contains(group.name) ? points.at(group.name) : 0;
  };
  if (node.holds_only_cases()) return points_of(group_of(node.children.front()));
  // A fixed score, or a grader's, is earned only by one program with all that is below.
  if (node.children.empty() || node.combine == ScoreNode::Combine::fixed || node.grader_arguments)
    return 0;
  std::vector<double> scores;
  for (const ScoreNode& child : node.children) {
    // In a sum that mixes cases and subfolders, each case gets an equal part of its group's points.
    const size_t parts = child.case_index && node.combine == ScoreNode::Combine::sum
                             ? group_of(child).case_count
                             : 1;
    scores.push_back(child.case_index ? points_of(group_of(child)) / static_cast<double>(parts)
                                      : combine_below(child, problem, points));
  }
  return node.combined(scores);
}

}  // namespace

TreeScore score_tree(const problem::Problem& problem, const CaseResults& cases) {
  return TreeScorer(problem, cases).run();
}

double combine_groups(const problem::Problem& problem, const GroupPoints& points) {
  return round_points(combine_below(problem.scoring, problem, points));
}

}  // namespace nonet::grading
