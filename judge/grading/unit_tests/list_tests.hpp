#pragma once

#include "judge/grading/context.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

// Gives each group that has "tests" one case for each test that the reference passes. A test that
// is skipped for the reference is left out.
//
// If the framework is missing, or the reference fails a test, this sets `tests_fault`. Such a group
// then has one case, which stands for all of its tests.
problem::ProblemSpec with_listed_tests(JudgeContext& context, problem::ProblemSpec spec);

}  // namespace nonet::grading
