#pragma once

#include "judge/grading/execution/prepared_problem.hpp"
#include "judge/grading/result.hpp"

namespace nonet::grading {

// Receives the number of finished submissions, and the fraction of all the work that is done. Calls
// come from any thread, one at a time.
using ProgressListener = std::function<void(size_t finished, double fraction)>;

// Told of each result as it is finished, with its upload's index and what each case gave (which is
// for staff only, and empty if nothing ran). Calls come from any thread, and may overlap.
using ResultListener = std::function<void(size_t index, const Result&, const CaseResults&)>;

// The findings that need further runs are looked for last, when every upload has its grade. These
// are called only if some result awaits them.
struct DiagnosisListeners {
  // Is told how many do, and gives the listener for their progress.
  std::function<ProgressListener(size_t count)> on_start;
  // Is told of each such result again, with its findings. Calls may overlap.
  std::function<void(size_t index, const Result&)> on_findings;
};

// Grades the uploads, and returns their results in the same order. Each worker takes a
// submission of its own while any is left, and then helps with those under way. There are as many
// workers as the context has jobs, unless `workers` says otherwise.
std::vector<Result> grade(JudgeContext& context, const PreparedProblem& prepared,
                          std::span<const submission::Upload> uploads,
                          const ProgressListener& on_progress = {},
                          const ResultListener& on_result = {}, size_t workers = 0,
                          const DiagnosisListeners& diagnosis = {});

}  // namespace nonet::grading
