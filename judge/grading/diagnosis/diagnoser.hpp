#pragma once

#include "judge/grading/diagnosis/diagnosis.hpp"
#include "judge/grading/diagnosis/fresh_cases.hpp"

namespace nonet::grading {

// Looks for all the findings that need further runs. Safe to share between threads.
class Diagnoser {
 public:
  Diagnoser(JudgeContext& context, const PreparedProblem& prepared)
      : context_(context), prepared_(prepared) {}

  // Adds to `findings` one by one, so those that come before a JudgeError are kept.
  void diagnose(const DiagnosisInput& subject, size_t target, bool wants_hints,
                std::vector<Finding>& findings);

 private:
  void add_hints(const DiagnosisInput& subject, size_t target, std::vector<Finding>& findings);
  FreshCases* fresh_cases(size_t target);  // null if the problem gives no way to make them

  JudgeContext& context_;
  const PreparedProblem& prepared_;
  std::mutex mutex_;
  std::map<size_t, std::unique_ptr<FreshCases>> fresh_;  // by target
};

// Joins what a diagnosis found to the findings that the grading itself gave.
void add_diagnosis(std::vector<Finding>& findings, const std::vector<Finding>& found);

}  // namespace nonet::grading
