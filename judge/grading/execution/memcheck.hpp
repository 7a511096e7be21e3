#pragma once

#include "judge/grading/execution/runner.hpp"

namespace nonet::grading {

// Judges each case as usual. One that passes is run again under Valgrind, and fails if that finds a
// leak or a bad use of memory.
class MemoryChecker : public Evaluator {
 public:
  // `checked` is the same program, built for Valgrind. Throws JudgeError if Valgrind is missing.
  MemoryChecker(JudgeContext& context, const PreparedProblem& prepared,
                const language::Recipe& recipe, const language::Program& checked,
                std::unique_ptr<Runner> runner);

  std::vector<CaseResult> run_some(Cases cases) override;

 private:
  void check(const problem::Case& one, CaseResult& result);

  JudgeContext& context_;
  const PreparedProblem& prepared_;
  const language::Recipe& recipe_;
  std::unique_ptr<Runner> runner_;
  sandbox::Command command_;
  std::optional<sandbox::Box> box_;
  bool is_static_ = false;
};

struct MemoryError {
  std::string reason;  // as CaseResult::reason
  Finding finding;
  std::optional<source::Place> place;
};

// The first error in Valgrind's log. A leak counts only if one of `student_files` made it.
std::optional<MemoryError> read_valgrind_log(std::string_view log,
                                             const std::vector<NamedBlob>& student_files);

}  // namespace nonet::grading
