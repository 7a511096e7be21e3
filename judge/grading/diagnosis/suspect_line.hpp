#pragma once

#include "judge/grading/diagnosis/diagnosis.hpp"
#include "judge/grading/diagnosis/fresh_cases.hpp"

namespace nonet::grading {

// Tries small edits of the student's own files, first on the cases in `failing`. It names the line
// of the first edit that passes every case, and the fresh ones too.
std::optional<Finding> find_suspect_line(const DiagnosisInput& subject, FreshCases& fresh,
                                         const CaseList& failing);

}  // namespace nonet::grading
