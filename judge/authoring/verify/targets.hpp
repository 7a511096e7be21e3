#pragma once

#include "judge/authoring/verify/verify.hpp"
#include "judge/grading/execution/prepared_problem.hpp"

namespace nonet::authoring {

// Grades the reference as a student's work is graded, if the problem has unit tests or checks
// memory. It must pass those groups within the limits.
void grade_reference(grading::JudgeContext& context, const grading::PreparedProblem& prepared,
                     Verification& report);

}  // namespace nonet::authoring
