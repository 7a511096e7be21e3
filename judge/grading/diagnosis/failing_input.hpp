#pragma once

#include "judge/grading/diagnosis/diagnosis.hpp"
#include "judge/grading/diagnosis/fresh_cases.hpp"

namespace nonet::grading {

struct FailingInputs {
  CaseList cases;  // the shortest first; some may be hidden
  std::optional<Finding> finding;
};

// The shortest few of the problem's cases that the program failed.
CaseList shortest_failed_cases(const DiagnosisInput& subject);

// Looks for a fresh input that the program gets wrong, and shrinks it. If there is none, it shrinks
// a case that the program failed.
FailingInputs find_failing_input(const DiagnosisInput& subject, FreshCases& fresh);

}  // namespace nonet::grading
