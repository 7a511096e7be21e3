#pragma once

#include "judge/grading/result.hpp"

namespace nonet::grading {

// Explains the first wrong answer if only its spaces are wrong (`spacing`), or if it lacks only the
// echo of what is typed (`typed-input`). It runs nothing.
std::optional<Finding> explain_near_miss(const problem::Problem& problem, const CaseResults& cases);

}  // namespace nonet::grading
