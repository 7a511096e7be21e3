#pragma once

#include "judge/grading/search/input_source.hpp"

namespace nonet::grading {

using CaseList = std::vector<const problem::Case*>;

// Small inputs that are not among one target's cases. Every student gets the same ones. Safe to
// share between threads.
class FreshCases {
 public:
  FreshCases(JudgeContext& context, const PreparedProblem& prepared,
             const problem::ToolSpec& reference, const problem::Case& model);

  Oracle& oracle() { return oracle_; }

  // They are valid, and nothing in them comes from a hidden case. The shortest are first.
  const Words& showable() const { return showable_; }

  // Those, and small changes to any of the cases. A student never sees them, so they may be invalid
  // if the problem has no validator.
  CaseList for_confirming();

 private:
  Oracle oracle_;
  Words showable_;
  Words changed_cases_;
};

}  // namespace nonet::grading
