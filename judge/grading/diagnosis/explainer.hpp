#pragma once

#include "judge/grading/diagnosis/diagnosis.hpp"

namespace nonet::grading {

// Asks the problem's explainer, and confirms its counterexamples. Throws JudgeError if it fails.
std::vector<Finding> explain(const DiagnosisInput& subject);

}  // namespace nonet::grading
