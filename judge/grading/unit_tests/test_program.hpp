#pragma once

#include "judge/grading/context.hpp"
#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

// A submission, built with the teacher's tests and with Nonet's driver for their framework.
struct TestProgram {
  language::Program program;
  Words arguments;
  std::vector<NamedBlob> working_files;
  Duration start_time{};  // that the framework gets on top of a test's time limit
};

// `recipe` is from recipe_with_tests(). Throws Refused if the framework is not installed.
TestProgram build_tests(JudgeContext& context, const problem::ProblemBase& problem,
                        const problem::TestSuite& suite, language::Recipe recipe,
                        language::Compiler::Purpose purpose = language::Compiler::Purpose::grading);

// The Debian packages that a framework needs, beside its language's.
Words packages_of(problem::Framework framework);

[[noreturn]] void throw_not_installed(problem::Framework framework);

}  // namespace nonet::grading
