#pragma once

#include "judge/grading/tools/reference.hpp"

namespace nonet::grading {

// Makes a problem ready for grading. The reference supplies the answers that its cases lack. A
// package's example solutions give the time limit and the full score, if the package does not.
problem::Problem complete(JudgeContext& context, const problem::ProblemSpec& spec);

// The first step of that: it runs the generators of a package that does not store its inputs.
problem::ProblemSpec with_generated_inputs(JudgeContext& context, problem::ProblemSpec spec);

}  // namespace nonet::grading
