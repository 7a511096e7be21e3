#include "judge/grading/grade.hpp"

#include <condition_variable>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/os/parallel.hpp"
#include "judge/grading/job.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::grading {
namespace {

class WorkerPool {
 public:
  WorkerPool(JudgeContext& context, const PreparedProblem& prepared,
             std::span<const submission::Upload> uploads, const ProgressListener& on_progress,
             const ResultListener& on_result, DiagnosisQueue& queue)
      : context_(context),
        prepared_(prepared),
        uploads_(uploads),
        on_progress_(on_progress),
        on_result_(on_result),
        queue_(queue),
        results_(uploads.size()) {}

  std::vector<Result> run(size_t workers) {
    parallel_for(workers, workers, [this](size_t /*worker*/) {
      try {
        while (const auto job = next_job()) work_on(*job);
      } catch (...) {
        update_and_notify([this] { is_stopping_ = true; });
        throw;
      }
    });
    return std::move(results_);
  }

 private:
  struct ActiveJob {
    size_t index = 0;
    std::unique_ptr<GradingJob> grading;  // null while it is being built
    size_t workers = 1;
  };
  using ActiveJobs = std::list<ActiveJob>;

  // Makes a change under the lock, wakes the waiting workers, and reports progress.
  void update_and_notify(const std::function<void()>& change) {
    const std::scoped_lock lock(mutex_);
    change();
    changed_.notify_all();
    if (!on_progress_) return;
    auto done = static_cast<double>(finished_ + finishing_);
    for (const ActiveJob& job : jobs_) done += job.grading ? job.grading->progress() : 0;
    on_progress_(finished_, done / static_cast<double>(uploads_.size()));
  }

  std::optional<ActiveJobs::iterator> next_job() {
    throw_if_interrupted();
    std::unique_lock lock(mutex_);
    while (!is_stopping_) {
      if (started_ < uploads_.size()) return jobs_.insert(jobs_.end(), ActiveJob{started_++});
      if (jobs_.empty()) break;
      auto best = jobs_.end();
      for (auto job = jobs_.begin(); job != jobs_.end(); ++job) {
        if (!job->grading || !job->grading->has_work()) continue;
        if (best == jobs_.end() || job->workers < best->workers) best = job;
      }
      if (best != jobs_.end()) {
        ++best->workers;
        return best;
      }
      changed_.wait(lock);
    }
    return std::nullopt;
  }

  // The last worker to leave a job finishes it.
  void work_on(ActiveJobs::iterator job) {
    const size_t index = job->index;
    if (!job->grading) {
      auto grading = std::make_unique<GradingJob>(context_, prepared_, uploads_[index]);
      update_and_notify([&] { job->grading = std::move(grading); });
    }
    job->grading->work([this] { update_and_notify([] {}); });
    std::unique_ptr<GradingJob> done;
    update_and_notify([&] {
      if (--job->workers > 0) return;
      done = std::move(job->grading);
      jobs_.erase(job);
      ++finishing_;
    });
    if (!done) return;
    results_[index] = done->finish();
    if (on_result_) on_result_(index, results_[index], done->case_results());
    if (results_[index].awaits_diagnosis) queue_.add(index, done->take_undiagnosed());
    update_and_notify([this] {
      --finishing_;
      ++finished_;
    });
  }

  JudgeContext& context_;
  const PreparedProblem& prepared_;
  std::span<const submission::Upload> uploads_;
  const ProgressListener& on_progress_;
  const ResultListener& on_result_;
  DiagnosisQueue& queue_;
  std::vector<Result> results_;
  std::mutex mutex_;
  std::condition_variable changed_;
  ActiveJobs jobs_;
  size_t started_ = 0;
  size_t finishing_ = 0;
  size_t finished_ = 0;
  bool is_stopping_ = false;
};

// Reads the whole class first, to see which headers are worth precompiling.
void count_header_uses(JudgeContext& context, const problem::Problem& problem,
                       std::span<const submission::Upload> uploads) {
  if (uploads.size() == 1) return;
  for (const submission::Upload& upload : uploads) {
    throw_if_interrupted();
    try {
      context.compiler.expect(assemble(problem, submission::read(upload), context.languages));
    } catch (const std::exception&) {
      continue;  // Grading it will hit the same error, and report that.
    }
  }
}

void diagnose_all(DiagnosisQueue& queue, std::vector<Result>& results, size_t workers,
                  const DiagnosisListeners& listeners) {
  const std::vector<size_t> waiting = queue.uploads();
  if (waiting.empty()) return;
  const ProgressListener on_progress =
      listeners.on_start ? listeners.on_start(waiting.size()) : ProgressListener();
  std::mutex mutex;
  size_t finished = 0;
  parallel_for(waiting.size(), workers, [&](size_t at) {
    throw_if_interrupted();
    queue.diagnose(waiting[at], results[waiting[at]]);
    if (listeners.on_findings) listeners.on_findings(waiting[at], results[waiting[at]]);
    const std::scoped_lock lock(mutex);
    ++finished;
    if (on_progress)
      on_progress(finished, static_cast<double>(finished) / static_cast<double>(waiting.size()));
  });
}

}  // namespace

std::vector<Result> grade(JudgeContext& context, const PreparedProblem& prepared,
                          std::span<const submission::Upload> uploads,
                          const ProgressListener& on_progress, const ResultListener& on_result,
                          size_t workers, const DiagnosisListeners& diagnosis) {
  count_header_uses(context, prepared.problem, uploads);
  if (workers == 0) workers = context.jobs;
  DiagnosisQueue queue(context, prepared);
  std::vector<Result> results =
      WorkerPool(context, prepared, uploads, on_progress, on_result, queue).run(workers);
  diagnose_all(queue, results, workers, diagnosis);
  return results;
}

}  // namespace nonet::grading
