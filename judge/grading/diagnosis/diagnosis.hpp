#pragma once

#include "judge/grading/execution/prepared_problem.hpp"
#include "judge/grading/result.hpp"

// Findings: what is wrong with a program, in words. None of them changes a score.
namespace nonet::grading {

// One finding for each kind of format error in `cases`. It runs nothing.
std::vector<Finding> format_error_findings(const problem::Problem& problem,
                                           const CaseResults& cases);

// A program that failed, with what is needed to run it again.
struct DiagnosisInput {
  JudgeContext& context;
  const PreparedProblem& prepared;
  const language::Recipe& recipe;
  const language::Program& program;
  const CaseResults& cases;

  // Up to `count` cases with one of these verdicts, spread evenly; none is advisory.
  std::vector<size_t> sample(std::initializer_list<Verdict> verdicts, size_t count) const;
};

// Runs a failed case whose input has no final newline again, with one.
std::optional<Finding> check_final_newline(const DiagnosisInput& subject);

// Runs some cases again, to see whether an answer changes.
std::optional<Finding> check_flakiness(const DiagnosisInput& subject);

}  // namespace nonet::grading
