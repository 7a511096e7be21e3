#pragma once

#include "judge/grading/compare/answer_reader.hpp"
#include "judge/grading/result.hpp"
#include "judge/grading/tools/checker_protocol.hpp"
#include "judge/language/language.hpp"

namespace nonet::grading {

// What assess() needs besides the run and its case.
struct AssessOptions {
  const problem::Problem& problem;
  const AnswerReader& reader;
  const language::Language& language;
  Bytes static_memory;  // the program's global variables
};

// Whether a run with this outcome would pass if its output were right.
bool may_pass(const sandbox::Outcome& outcome, const problem::Case& one,
              const problem::Problem& problem);

// Gives `result` the verdict and the reason of a run that crashed or passed a limit.
void describe_ending(CaseResult& result, const sandbox::Run& run, const AssessOptions& options);

// Gives a run its verdict. It has no side effects. A checker's verdict takes the
// place of the comparison.
CaseResult assess(const sandbox::Run& run, const problem::Case& one, const AssessOptions& options,
                  const CheckerVerdict* checker_verdict = nullptr);

}  // namespace nonet::grading
