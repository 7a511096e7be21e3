#pragma once

#include "judge/grading/examples.hpp"

namespace nonet::authoring {

// How an example's results differ from what its package expects, such as "should score 10, and
// scores 5"; empty if they match. A pure function.
std::string unmet_expectation(const problem::Problem& problem,
                              const problem::ExampleSolution& example,
                              const grading::GradedExample& graded);

// The one verdict that its folder stands for, if there is one.
std::optional<grading::Verdict> declared_verdict(const problem::ExampleSolution& example);

}  // namespace nonet::authoring
