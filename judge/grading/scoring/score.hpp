#pragma once

#include "judge/grading/result.hpp"

namespace nonet::grading {

// Fills in a result's verdict, score, groups, counts and failed cases. A pure function.
void score(const problem::Problem& problem, const CaseResults& cases, Result& result);

// The same for a program that never ran, such as one that does not compile.
void score_nothing(const problem::Problem& problem, Verdict verdict, Result& result);

FailedCase describe_case(const problem::Problem& problem, const problem::Case& one, bool visible,
                         const CaseResult& result);

}  // namespace nonet::grading
