#pragma once

#include "judge/authoring/verify/verify.hpp"

namespace nonet::authoring {

// Reports what would let a wrong program pass, or fail a right one, though every case is right:
// a checker or a validator that accepts anything, a checker that minds white space, cases that are
// the same, and cases that no wrong program has tested.
void check_for_weaknesses(grading::JudgeContext& context, const grading::PreparedProblem& prepared,
                          Verification& report);

}  // namespace nonet::authoring
