#pragma once

#include <thread>

#include "judge/contest/judging/problems.hpp"
#include "judge/contest/store/contest_store.hpp"

namespace nonet::contest {

// The threads that judge the submissions that are waiting, for as long as this lives. A submission
// uses all free workers, or only one if other submissions are waiting.
class JudgingWorkers {
 public:
  JudgingWorkers(grading::JudgeContext& context, const ContestConfig& config,
                 const ProblemSet& problem_set, ContestStore& store);
  ~JudgingWorkers();

  bool is_under_way(const TeamSubmission& submission) const;

 private:
  void work(const std::stop_token& stop);
  void run_next_job(const std::stop_token& stop);
  void run_job(const JudgingJob& job, size_t workers);
  void save(const JudgingJob& job, const ContestProblem& problem, grading::Result result,
            const grading::CaseResults& cases, Instant started, bool explains);

  grading::JudgeContext& context_;
  const ContestConfig& config_;
  const ProblemSet& problem_set_;
  ContestStore& store_;
  mutable std::mutex mutex_;
  JudgingQueue queue_;
  std::vector<std::jthread> threads_;
};

}  // namespace nonet::contest
