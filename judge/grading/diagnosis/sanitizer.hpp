#pragma once

#include "judge/grading/diagnosis/diagnosis.hpp"

namespace nonet::grading {

// Builds the program with sanitizers, runs a few cases, and reports the first error.
std::optional<Finding> check_undefined_behaviour(const DiagnosisInput& subject);

// Runs a few of the unit tests that crashed, by their ids, with sanitizers. Their results get the
// student's line and a finding.
void locate_test_crashes(JudgeContext& context, const PreparedProblem& prepared,
                         const problem::TestSuite& suite, const language::Recipe& recipe,
                         std::map<std::string, CaseResult*> crashed);

// What a sanitizer's report says, in our own words, since it may have come from a hidden case.
std::optional<Finding> read_sanitizer_report(std::string_view report,
                                             const std::vector<NamedBlob>& files);

}  // namespace nonet::grading
