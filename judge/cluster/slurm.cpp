#include "judge/cluster/slurm.hpp"

#include <fstream>

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/cluster/merge.hpp"
#include "judge/cluster/status.hpp"

namespace nonet::cluster {
namespace {

constexpr int submission_limit = 3;
constexpr int unanswered_limit = 30;
constexpr std::chrono::milliseconds poll_interval{250};  // between looks at the shards' files
constexpr std::chrono::seconds longest_pause{15};        // between questions to Slurm

class SlurmRun {
 public:
  SlurmRun(course::CourseStore& target, const SlurmJob& job,
           const grading::ProgressListener& on_progress)
      : job_(job),
        on_progress_(on_progress),
        setup_(target.setup().value()),
        stamp_(stamp_of(setup_)),
        folder_(fs::canonical(target.folder()) / "shards" / std::to_string(job.shards)),
        queue_(folder_) {
    make_folder(folder_);
    for (size_t number = 1; number <= job.shards; ++number) {
      shards_.push_back(folder_ / std::to_string(number));
    }
  }

  std::vector<fs::path> run() {
    try {
      if (!job_.resumes) std::ranges::for_each(shards_, forget_status);
      if (queue_.is_busy().value_or(false)) {
        spdlog::info("an earlier run's job is still in the queue; waiting for it");
        wait();
      }
      for (int round = 0; round < submission_limit && submit_the_rest(round); ++round) wait();
    } catch (const Interrupted&) {
      spdlog::warn(queue_.cancel() ? "cancelled the job; the same command resumes it"
                                   : "could not cancel the job; find it with squeue");
      throw;
    }
    for (const fs::path& shard : shards_) require_done(shard);
    return shards_;
  }

 private:
  // The tasks get copies of the policy and the roster, whose own files may be gone or out of reach.
  Words arguments() const {
    Words words{std::to_string(job_.shards), own_program(), "grade", setup_.location};
    words.insert(words.end(), job_.sources_and_flags.begin(), job_.sources_and_flags.end());
    if (!setup_.groups.empty()) words.push_back("--groups=" + join(setup_.groups, ","));
    if (!setup_.languages_file.empty()) words.push_back("--languages=" + setup_.languages_file);
    if (setup_.fail_fast) words.emplace_back("--fail-fast");
    write_file(folder_ / "course.yaml", setup_.policy.text);
    words.insert(words.end(), {"--course", folder_ / "course.yaml"});
    if (setup_.roster.path.empty()) return words;
    write_file(folder_ / "roster.csv", setup_.roster.text);
    words.insert(words.end(), {"--roster", folder_ / "roster.csv"});
    return words;
  }

  bool submit_the_rest(int round) {
    std::vector<size_t> tasks;
    for (size_t at = 0; at < shards_.size(); ++at) {
      const ShardStatus status = read_status(shards_[at], stamp_);
      if (status.is_done && !status.has_faults) continue;
      forget_status(shards_[at]);
      tasks.push_back(at + 1);
    }
    if (tasks.empty()) return false;
    const std::string id = queue_.submit(tasks, job_.sbatch_options, arguments());
    spdlog::info("{} {} of {} as Slurm job {}", round == 0 ? "submitted" : "resubmitted",
                 tasks.size(), count_of(shards_.size(), "shard"), id);
    return true;
  }

  size_t show_progress() const {
    ShardStatus all;
    size_t done = 0;
    for (const fs::path& shard : shards_) {
      const ShardStatus status = read_status(shard, stamp_);
      all.graded += status.graded;
      all.fraction += status.fraction / static_cast<double>(shards_.size());
      done += status.is_done ? 1 : 0;
    }
    on_progress_(all.graded, all.fraction);
    return done;
  }

  // Until every shard is done, or the queue has no task left. The longer that takes, the less often
  // it asks.
  void wait() {
    const Clock::time_point start = Clock::now();
    Clock::time_point asked = start;
    size_t reported = 0;
    for (int unanswered = 0; unanswered < unanswered_limit;) {
      const Duration pause =
          std::clamp<Duration>(since(start) / 10, 2 * poll_interval, longest_pause);
      wait_for({}, std::max<Duration>(poll_interval, pause / 8));
      const size_t done = show_progress();
      if (done == shards_.size()) return;
      if (std::exchange(reported, done) != done) {
        spdlog::info("{} of {} done", done, count_of(shards_.size(), "shard"));
      }
      if (since(asked) < pause) continue;
      asked = Clock::now();
      const auto is_busy = queue_.is_busy();
      if (is_busy == false) return;
      unanswered = is_busy ? 0 : unanswered + 1;
    }
    throw JudgeError(
        "squeue does not answer. The job goes on; run the same command to wait for it");
  }

  void require_done(const fs::path& shard) const {
    if (read_status(shard, stamp_).is_done) return;
    const fs::path log = shard.native() + ".log";
    std::string text(1 << 20, '\0');  // only its start, since Slurm may still be writing it
    text.resize(std::ifstream(log).read(text.data(), 1 << 20).gcount());
    const auto lines = split_lines(text);
    throw JudgeError(
        fmt::format("shard {} did not finish in {} tries; fix the cause, then run the same command "
                    "to resume. {}",
                    shard.filename().native(), submission_limit,
                    lines.empty() ? "It left no log: do the nodes share " + to_text(folder_) + "?"
                                  : fmt::format("{} ends: {}", to_text(log), lines.back())));
  }

  const SlurmJob& job_;
  const grading::ProgressListener& on_progress_;
  course::GradingSetup setup_;
  std::string stamp_;
  fs::path folder_;
  SlurmQueue queue_;
  std::vector<fs::path> shards_;
};

}  // namespace

void grade_on_slurm(course::CourseStore& target, course::GradingSetup& setup, const SlurmJob& job,
                    const grading::ProgressListener& on_progress) {
  const Shards shards(SlurmRun(target, job, on_progress).run());
  const course::GradingSetup whole = shards.whole_setup(setup);
  setup.sandbox = whole.sandbox;
  setup.has_listener = whole.has_listener;
  target.in_transaction([&] { shards.copy_to(target); });
}

}  // namespace nonet::cluster
