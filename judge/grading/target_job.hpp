#pragma once

#include "judge/grading/execution/evaluator.hpp"
#include "judge/grading/execution/result_cache.hpp"
#include "judge/grading/execution/warm_start.hpp"
#include "judge/grading/unit_tests/test_program.hpp"

namespace nonet::grading {

// The part of a submission's grading that is about one of the problem's targets: its program, its
// cached results, and the way that its cases are run.
class TargetJob {
 public:
  TargetJob(JudgeContext& context, const PreparedProblem& prepared, size_t index,
            language::Recipe recipe);

  size_t index() const { return index_; }
  const problem::Target& target() const { return prepared_.problem.targets[index_]; }
  const language::Recipe& recipe() const { return recipe_; }
  ResultCache& cache() { return cache_; }

  bool has_case(const problem::Case& one) const {
    return prepared_.problem.target_index(one) == index_;
  }

  // `all`, without the results of other targets' cases.
  CaseResults own_part(CaseResults all) const;

  void save_results(const CaseResults& all);  // its own, in the cache

  // Builds it, unless that is done. Only one thread may call it.
  const language::Program& build();

  bool has_failed_to_build() const;
  std::string compiler_output() const;  // as a student may see it
  std::optional<Finding> compile_hint() const;

  // After build(). Each thread needs its own. If the build failed, every case is CE.
  std::unique_ptr<Evaluator> make_evaluator();

  WarmStart* warm() { return warm_ ? &*warm_ : nullptr; }
  std::optional<Start> start() const;

 private:
  class TestEvaluator;
  CaseResult result_of_test(const problem::Case& one);

  JudgeContext& context_;
  const PreparedProblem& prepared_;
  size_t index_;
  language::Recipe recipe_;
  Digest key_;
  ResultCache cache_;
  std::optional<language::Program> program_;
  std::optional<language::Program> for_memcheck_;
  std::optional<TestProgram> tests_;
  std::optional<WarmStart> warm_;
  std::mutex mutex_;
  std::map<std::string, CaseResult> test_results_;  // by id
};

}  // namespace nonet::grading
