#pragma once

#include "judge/grading/execution/runner.hpp"

namespace nonet::grading {

// Runs a program on very many cases, for a search. Warm results are believed, and an endless loop
// is stopped early. So whatever the search finds must be confirmed by a Runner.
class TrialRunner {
 public:
  // A program that is right ends within the quick limit on a small input. The generous one is for
  // any input, and allows for a build that is not optimised.
  enum class Limit : std::uint8_t { quick, generous };

  TrialRunner(JudgeContext& context, const PreparedProblem& prepared, language::Program program,
              Limit limit);

  // The program reads `first_line` before the case's input.
  CaseResult run(const problem::Case& one, const std::string& first_line = "");

  Duration time_limit() const { return time_limit_; }

 private:
  language::Program program_;
  Duration time_limit_;
  WarmStart warm_;
  std::string first_line_;
  std::optional<Runner> runner_;
};

// Whether it is the program's failure, and not the checker's.
constexpr bool fails(Verdict verdict) { return !passes(verdict) && verdict != Verdict::je; }

}  // namespace nonet::grading
