#pragma once

#include "judge/grading/execution/prepared_problem.hpp"
#include "judge/grading/launch/warm_policy.hpp"
#include "judge/language/warm/warm_program.hpp"

namespace nonet::grading {

// What all the runners of one submission share, so that its cases can start warm.
class WarmStart {
 public:
  // `key` is the program's, from the compiler. Without `case_count`, the cases are the problem's.
  WarmStart(JudgeContext& context, const PreparedProblem& prepared,
            const language::Program& program, const Digest& key,
            std::optional<size_t> case_count = {});

  // Whether this case should start warm now.
  bool suits(const problem::Case& one) const;

  // Whether each case is a copy of one process. If not, the cases share a JVM, and use no files.
  bool makes_copies() const { return program_.command.fork_point.has_value(); }

  const language::WarmProgram& program() const { return program_; }
  WarmPolicy& policy() { return policy_; }
  Start start() const;

 private:
  bool fits(const problem::Case& one) const;

  language::WarmProgram program_;
  WarmPolicy policy_;
  Words arguments_;  // that most cases have
};

}  // namespace nonet::grading
