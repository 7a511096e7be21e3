#pragma once

#include "judge/grading/result.hpp"

namespace nonet::grading {

// Gives cases their results. It may start a process for each case, or get many results from one
// run. One thread uses it at a time.
class Evaluator {
 public:
  using Cases = std::span<const problem::Case* const>;

  virtual ~Evaluator() = default;

  // The results of the first few of `cases`, at least one. One that is JE is the last.
  virtual std::vector<CaseResult> run_some(Cases cases) = 0;
};

}  // namespace nonet::grading
