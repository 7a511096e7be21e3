#pragma once

#include "judge/grading/diagnosis/diagnoser.hpp"

namespace nonet::grading {

// A program that has its grade, and whose diagnosis is not in the cache.
struct Undiagnosed {
  size_t target = 0;
  language::Recipe recipe;
  std::optional<language::Program> program;  // without it, the recipe is built again
  CaseResults cases;
  bool wants_hints = false;
  Digest cache_key{};
};

// Holds the failed programs of a class until every grade is known. Safe to share between threads.
class DiagnosisQueue {
 public:
  DiagnosisQueue(JudgeContext& context, const PreparedProblem& prepared)
      : context_(context), prepared_(prepared), diagnoser_(context, prepared) {}

  void add(size_t upload, Undiagnosed program);
  std::vector<size_t> uploads() const;  // ascending

  // Adds the findings to the upload's result. If that fails, it logs a warning.
  void diagnose(size_t upload, Result& result);

 private:
  JudgeContext& context_;
  const PreparedProblem& prepared_;
  Diagnoser diagnoser_;
  mutable std::mutex mutex_;
  std::map<size_t, Undiagnosed> waiting_;
  std::optional<TemporaryFolder> folder_;
};

}  // namespace nonet::grading
