#pragma once

#include "judge/grading/unit_tests/test_program.hpp"
#include "judge/grading/unit_tests/test_report.hpp"

namespace nonet::grading {

// What came of one test.
struct TestOutcome {
  TestRecord record;
  sandbox::Run run;  // that had the test, without its output; its time is this test's share
};

// One run of the tests with these ids, or of all if there are none.
sandbox::Task task_for_tests(const TestProgram& built, const std::string& secret, const Words& ids);

// Runs a program's unit tests in one box.
class TestRunner {
 public:
  // The arguments must outlive it.
  TestRunner(JudgeContext& context, const problem::ProblemBase& problem,
             const problem::TestSuite& suite, const TestProgram& built);

  // Runs the tests with these ids, and gives their outcomes in the same order.
  //
  // All the tests start in one process, under the limits of one test. If that process crashes, ends
  // or passes a limit, a new one goes on from the test that was running. A test is blamed for that
  // only if it was the first of its process.
  std::vector<TestOutcome> run(const Words& ids);

  struct Listing {
    TestReport report;
    sandbox::Run run;
  };

  // Runs every test that the framework finds, once, with `limits`.
  Listing list(const sandbox::Limits& limits);

 private:
  sandbox::Box make_box(sandbox::Limits limits);
  Listing run_once(sandbox::Box& box, const Words& ids);

  JudgeContext& context_;
  const problem::ProblemBase& problem_;
  const problem::TestSuite& suite_;
  const TestProgram& built_;
  sandbox::Limits limits_;
};

}  // namespace nonet::grading
