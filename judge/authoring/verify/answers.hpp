#pragma once

#include "judge/authoring/verify/verify.hpp"

// How `verify` checks a problem against its reference solution.
namespace nonet::authoring {

// `answered` has the cases with the reference's answers. Reports each that would not be accepted.
void check_answers(const grading::PreparedProblem& prepared, const std::vector<Case>& answered,
                   Verification& report);

// Reports each case on which the interactor rejects the reference.
void interact_with_reference(grading::JudgeContext& context,
                             const grading::PreparedProblem& prepared, Verification& report);

}  // namespace nonet::authoring
