#pragma once

#include "judge/cluster/slurm_queue.hpp"
#include "judge/course/service.hpp"

namespace nonet::cluster {

struct SlurmJob {
  size_t shards = 0;
  Words sbatch_options;
  Words sources_and_flags;  // for each task's `nonet grade`, apart from those that the setup gives
  bool resumes = false;     // the last run did not finish, so its finished shards are kept
};

// Grades the class of `target` as an array job in its folder, waits, and copies the results into
// it. Shards that are lost are submitted again. Ctrl-C cancels the job. Throws JudgeError if a
// shard can't be finished.
void grade_on_slurm(course::CourseStore& target, course::GradingSetup& setup, const SlurmJob& job,
                    const grading::ProgressListener& on_progress);

}  // namespace nonet::cluster
