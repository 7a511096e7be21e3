#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace nonet::problem {

// A package's own program that combines scores. It takes arguments and lines such as "AC 12.5", and
// gives one such line.
using Grader = std::function<std::string(const std::vector<std::string>&, const std::string&)>;

// How a score is made from the results of cases. Every problem format is read into this one tree.
// The leaves are cases, and each other node combines the scores of its children.
// grading/scoring/score_tree.hpp works a score out.
struct ScoreNode {
  enum class Combine : std::uint8_t { sum, average, least, most, fixed };
  enum class Passes : std::uint8_t { if_all_do, if_any_does, always };
  // What is done with a score that the checker gives to a case.
  enum class CheckerScore : std::uint8_t { forbidden, ignored, bounded, allowed, needed };

  std::string name;  // in a package, its path below data/
  std::optional<size_t> case_index;
  std::vector<ScoreNode> children;
  Combine combine = Combine::sum;
  Passes passes = Passes::if_all_do;
  bool stops_at_failure = false;  // later children do not count
  double score_if_passed = 0;     // of a case, or of a `fixed` node
  double score_if_failed = 0;
  CheckerScore checker_score = CheckerScore::forbidden;
  // If it is set, the problem's grader gets these arguments, and replaces `combine` and `passes`.
  std::optional<std::vector<std::string>> grader_arguments;

  // Its score if it passes, from those of its children. There is at least one.
  double combined(const std::vector<double>& scores) const;

  bool holds_only_cases() const;
};

}  // namespace nonet::problem
