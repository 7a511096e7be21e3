#pragma once

#include "judge/grading/execution/assess.hpp"
#include "judge/grading/unit_tests/test_runner.hpp"

// What a student is told about unit tests. Only a `message` may quote a test.
namespace nonet::grading {

CaseResult assess_test(const TestOutcome& outcome, const language::Recipe& recipe,
                       const AssessOptions& options);

// "the tests need `deposit`, and it is missing from the program; ...", if `error` says so. Only a
// name that the reference has is given, so that no hidden data can be passed off as one.
std::optional<std::string> explain_missing_name(std::string_view error,
                                                const problem::ProblemInfo& problem);

// Only what the compiler says about the student's own files. The rest may quote hidden tests.
std::string messages_about_student(const language::Program& program,
                                   const language::Recipe& recipe);

}  // namespace nonet::grading
