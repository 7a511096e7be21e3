#pragma once

#include <list>

#include "judge/grading/tools/checker_protocol.hpp"
#include "judge/grading/tools/tool.hpp"

namespace nonet::grading {

// A problem's checkers and its interactor, built once. Safe to share between threads.
//
// When one gives no verdict, the result's `fault` is a sentence that a student may see. What it
// said itself goes only to the log, once.
class OutputValidators {
 public:
  OutputValidators(JudgeContext& context, const problem::Problem& problem);

  bool has_checker() const { return !checkers_.empty(); }
  Digest identity() const;

  // The checkers' verdict on each output, up to and including the first fault.
  std::vector<CheckerVerdict> check_some(std::span<const problem::Case* const> cases,
                                         std::span<const Blob> outputs);

  // The same, but a fault throws JudgeError, so every output gets a verdict.
  std::vector<CheckerVerdict> check(std::span<const problem::Case* const> cases,
                                    std::span<const Blob> outputs);

  // Adds the checker's file, the case and what it said to one of its faults. Other text is
  // unchanged.
  std::string for_staff(const std::string& fault);

  struct InteractiveRun {
    sandbox::Box& box;
    const sandbox::Command& command;
    sandbox::Task task;
    Bytes output_limit;
    Duration extra_wall{};
  };

  struct InteractiveResult {
    // Changed to a normal exit if the interactor rejected the program before it failed.
    sandbox::Run run;
    CheckerVerdict checker_verdict;
    Duration others_time{};  // as in sandbox::Dialogue
    Duration lag{};
  };

  // Runs a program against the interactor.
  InteractiveResult interact(const InteractiveRun& solution, const problem::Case& one);

 private:
  void report_fault(const Tool& judge, const sandbox::Run& run, CheckerVerdict& checker_verdict,
                    const problem::Case& one);

  JudgeContext& context_;
  const problem::Problem& problem_;
  std::list<Tool> checkers_;
  std::optional<Tool> interactor_;
  std::mutex mutex_;
  std::set<Digest> logged_;
  std::map<std::string, std::string> details_;  // of the latest fault with those words
};

}  // namespace nonet::grading
