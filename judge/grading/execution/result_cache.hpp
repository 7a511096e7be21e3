#pragma once

#include "judge/grading/execution/prepared_problem.hpp"
#include "judge/grading/result.hpp"

namespace nonet::grading {

// The cached results of one program on one problem. The keys come from PreparedProblem. Cases are
// known by their content, so adding, renaming, regrouping or rescoring them runs nothing twice.
class ResultCache {
 public:
  ResultCache(Cache& cache, const PreparedProblem& prepared, const Digest& program);

  // The compiler's messages, if the program is known to build.
  const std::optional<std::string>& compiler_output() const { return compiler_output_; }

  // How the known results were started.
  const std::optional<Start>& start() const { return start_; }

  CaseResults known_results() const;
  void save_results(const CaseResults& cases, const std::string& compiler_output,
                    const std::optional<Start>& start);

  // Where the cache keeps the diagnosis of a program that had these results.
  Digest findings_key(const CaseResults& cases) const;

 private:
  Cache& cache_;
  const PreparedProblem& prepared_;
  Digest key_;
  std::optional<std::string> compiler_output_;
  std::optional<Start> start_;
  std::map<Digest, CaseResult> results_;
};

}  // namespace nonet::grading
