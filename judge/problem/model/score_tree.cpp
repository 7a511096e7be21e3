#include "judge/problem/model/score_tree.hpp"

#include <algorithm>
#include <numeric>

namespace nonet::problem {

double ScoreNode::combined(const std::vector<double>& scores) const {
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  switch (combine) {
    case Combine::sum: return sum;
    case Combine::average: return sum / static_cast<double>(scores.size());
    case Combine::least: return std::ranges::min(scores);
    case Combine::most: return std::ranges::max(scores);
    case Combine::fixed: break;
  }
  return score_if_passed;
}

bool ScoreNode::holds_only_cases() const {
  return !children.empty() && std::ranges::all_of(children, [](const auto& child) {
    return child.case_index.has_value();
  });
}

}  // namespace nonet::problem
