#pragma once

#include <unordered_set>

#include "judge/problem/model/problem.hpp"
#include "judge/sandbox/box.hpp"

// For `prompts: ignore`. A prompt is known by when it is printed: the program then waits for input.
// The check.py of a student's kit follows the same rules.
namespace nonet::grading {

// The same command, run so that its outcome tells when it waited for input.
sandbox::Command watching_input(sandbox::Command command);

// The output of such a run of the reference, without its prompts.
Blob reference_answer(const sandbox::Run& run);

class PromptRemover {
 public:
  // Larger outputs are compared as they stand.
  static constexpr size_t size_limit = 1 << 20;

  explicit PromptRemover(const problem::Problem& problem);

  // The output without its unfinished lines before a wait, such as "Height: ". Then, if that is
  // different, also without whole lines, such as "Enter the height:\n". Text that looks like a line
  // of any expected output is never removed, so printing several answers gains nothing.
  std::vector<std::string> readings(const sandbox::Run& run) const;

 private:
  std::unordered_set<std::string> answer_shapes_;
};

}  // namespace nonet::grading
