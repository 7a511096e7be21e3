#pragma once

#include "judge/grading/diagnosis/diagnosis.hpp"
#include "judge/grading/diagnosis/fresh_cases.hpp"

namespace nonet::grading {

// The findings `uninitialised` and `warning`. `failing` are cases that the program fails, on which
// it is tried with other first values in its variables. There may be none.
std::vector<Finding> check_warnings(const DiagnosisInput& subject, const CaseList& failing);

}  // namespace nonet::grading
