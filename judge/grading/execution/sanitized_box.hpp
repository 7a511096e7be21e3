#pragma once

#include "judge/grading/execution/prepared_problem.hpp"

namespace nonet::grading {

// Runs a program that was built with sanitizers, with the more time and memory that it needs.
class SanitizedBox {
 public:
  // `more_options` are AddressSanitizer's, each after a colon.
  SanitizedBox(JudgeContext& context, const PreparedProblem& prepared,
               const language::Program& program, bool has_timed_out,
               const std::string& more_options = "");

  sandbox::Run run(const sandbox::Task& task) { return box_->run_task(command_, task); }

 private:
  sandbox::Command command_;
  std::optional<sandbox::Box> box_;
};

}  // namespace nonet::grading
