#pragma once

#include "judge/grading/execution/assess.hpp"
#include "judge/grading/execution/prepared_problem.hpp"

namespace nonet::grading {

// A program in its box, and the judging of its runs. One thread uses it at a time.
class Runner {
 public:
  enum class Addresses : std::uint8_t { fixed, random };

  Runner(JudgeContext& context, const PreparedProblem& prepared, const language::Program& program,
         Addresses addresses = Addresses::fixed);

  // Judges the first few of `cases`, at least one. One on which the checker or the interactor
  // gives no verdict is JE, and is the last.
  std::vector<CaseResult> run_some(std::span<const problem::Case* const> cases);

  CaseResult run(const problem::Case& one);

 private:
  std::vector<CaseResult> run_in_box(std::span<const problem::Case* const> cases);
  std::vector<CheckerVerdict> check(std::span<const problem::Case* const> cases,
                                    const std::vector<sandbox::Run>& runs);
  CaseResult interact(const problem::Case& one);
  void confirm_timeout(sandbox::Run& run, const sandbox::Task& task);
  void note_stall(const sandbox::Outcome& alone);

  JudgeContext& context_;
  OutputValidators* validators_;  // or null
  AssessOptions options_;
  sandbox::Limits limits_;
  sandbox::Command command_;
  sandbox::BoxSpec spec_;
  std::optional<sandbox::Box> box_;
  bool stalls_when_alone_ = false;
};

}  // namespace nonet::grading
