#pragma once

#include "judge/grading/diagnosis/diagnosis.hpp"

namespace nonet::grading {

// Builds the program with sanitizers, runs a few cases, and reports the first error.
std::optional<Finding> check_undefined_behaviour(const DiagnosisInput& subject);

// What a sanitizer's report says, in our own words, since it may have come from a hidden case.
std::optional<std::string> read_sanitizer_report(std::string_view report,
                                                 const std::vector<NamedBlob>& files);

}  // namespace nonet::grading
