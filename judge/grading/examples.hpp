#pragma once

#include "judge/grading/grade.hpp"
#include "judge/problem/model/package.hpp"

// A package's example solutions.
namespace nonet::grading {

// Why an example can't be tried on this host; empty if it can.
std::string why_skipped(JudgeContext& context, const problem::Problem& problem,
                        const problem::ExampleSolution& example);

// A package's own warnings, and one if PyPy is not there to run its solutions in Python.
Words package_warnings(const JudgeContext& context, const problem::Problem& problem);

// The options to prepare the problem with, for grading them.
GradingOptions options_for_examples(const problem::Problem& problem);

struct GradedExample {
  Result result;
  CaseResults cases;
};

std::vector<GradedExample> grade_examples(
    JudgeContext& context, const PreparedProblem& prepared,
    const std::vector<const problem::ExampleSolution*>& examples,
    const ProgressListener& on_progress = {});

// Works out the time limit and the full score that a package leaves open. Throws InputError if no
// example can be tried.
void measure_example_solutions(JudgeContext& context, problem::Problem& problem);

}  // namespace nonet::grading
