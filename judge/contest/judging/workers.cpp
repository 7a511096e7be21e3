#include "judge/contest/judging/workers.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/judging/judgement_report.hpp"
#include "judge/grading/grade.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::contest {
namespace {

constexpr auto pause_after_failure = std::chrono::seconds(5);

}  // namespace

JudgingWorkers::JudgingWorkers(grading::JudgeContext& context, const ContestConfig& config,
                               const ProblemSet& problem_set, ContestStore& store)
    : context_(context), config_(config), problem_set_(problem_set), store_(store) {
  while (threads_.size() < context.jobs) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

JudgingWorkers::~JudgingWorkers() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

bool JudgingWorkers::is_under_way(const TeamSubmission& submission) const {
  const std::scoped_lock lock(mutex_);
  return queue_.is_under_way(submission);
}

void JudgingWorkers::work(const std::stop_token& stop) {
  try {
    while (!stop.stop_requested()) run_next_job(stop);
  } catch (const Interrupted&) {
    spdlog::debug("judging stops; what was under way is judged after the next start");
  }
}

void JudgingWorkers::run_next_job(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<const ContestState> state = store_.state();
  const size_t free_jobs = context_.jobs - queue_.busy();
  const std::optional<JudgingJob> job = queue_.take(*state);
  const size_t workers = queue_.has_work(*state) ? 1 : free_jobs;
  lock.unlock();
  if (!job) return store_.wait_past(state->revision, stop);
  try {
    run_job(*job, workers);
  } catch (const std::exception& error) {
    spdlog::error("submission {} will be judged again: {}", job->submission.id,
                  printable(error.what()));
    wait_for({}, pause_after_failure);
  }
  lock.lock();
  queue_.finish(*job);
}

void JudgingWorkers::run_job(const JudgingJob& job, size_t workers) {
  const Instant started = now();
  const std::shared_ptr<const ContestProblem> problem = problem_set_.find(job.submission.problem);
  const std::string name = "Submission " + std::to_string(job.submission.id);
  const auto open = [&] {
    submission::Submission work = submission::of_files(name, store_.files(job.submission.id));
    work.language = job.submission.language;
    // Once a few teams have used a header, it is precompiled for the rest.
    context_.compiler.expect(grading::assemble(problem->model, work, context_.languages));
    return work;
  };
  const submission::Upload upload{.id = name, .open = open};
  const bool explains = config_.is_practice || job.kind == JudgingJob::Kind::explain;
  grading::CaseResults cases;
  // A verdict never waits for its findings, which come as if from a later job.
  JudgingJob last = job;
  const auto on_verdict = [&](size_t, const grading::Result& result, const auto& all) {
    cases = all;
    if (!result.awaits_diagnosis || job.kind != JudgingJob::Kind::judge) return;
    save(job, *problem, result, cases, started, false);
    last = {JudgingJob::Kind::explain, store_.state()->submissions.at(job.submission.id - 1)};
  };
  const auto results = grading::grade(context_, explains ? problem->thorough : problem->quick,
                                      {&upload, 1}, {}, on_verdict, workers);
  save(last, *problem, results.front(), cases, started, explains);
}

void JudgingWorkers::save(const JudgingJob& job, const ContestProblem& problem,
                          grading::Result result, const grading::CaseResults& cases,
                          Instant started, bool explains) {
  throw_if_interrupted();
  // If the files can't be built at all, the team must fix that. The jury has nothing to decide.
  if (result.verdict == Verdict::held && result.cases_run == 0) {
    result.verdict = Verdict::ce;
    result.compiler_output += std::exchange(result.message, "");
  }

  // Only the jury sees the report of a JE.
  for (const grading::PreparedProblem* prepared : {&problem.quick, &problem.thorough}) {
    if (result.verdict == Verdict::je && prepared->validators)
      result.message = prepared->validators->for_staff(result.message);
  }
  if (result.verdict == Verdict::je)
    result.message = "Problem " + problem.listed.label + ": " + result.message;

  Judgement judgement = judgement_of(result);
  judgement.started = started;
  judgement.ended = now();
  judgement.is_explained =
      explains || !judgement.counts() || result.cases_run == 0 || result.verdict == Verdict::ac;
  if (!judgement.counts()) {
    spdlog::error("submission {} is {}, and waits for the jury: {}", job.submission.id,
                  to_text(result.verdict), printable(result.message));
  }
  store_.save_judgement(job, judgement, report_of(problem.model, config_.scoring, result, cases));
}

}  // namespace nonet::contest
