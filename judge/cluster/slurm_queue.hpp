#pragma once

#include "judge/base/os/files.hpp"
#include "judge/base/text/text.hpp"

namespace nonet::cluster {

// Splits at blanks, except inside single or double quotes, which are removed. Nothing is expanded.
Words split_options(std::string_view text);

// Throws InputError unless Slurm's commands are on PATH.
void require_slurm();

// Our array jobs in one folder, as Slurm's own commands show them. They are known by a name that is
// made from the folder's, so a later run finds what an earlier one left. If sbatch sends a job to
// another cluster, that cluster's name is kept in the folder too.
class SlurmQueue {
 public:
  explicit SlurmQueue(fs::path folder);

  // Returns the job's id, as "17" or "17 on the cluster north". Throws InputError if sbatch refuses
  // it.
  std::string submit(const std::vector<size_t>& tasks, const Words& options,
                     const Words& arguments);

  // Whether a task is waiting or running; nothing if Slurm does not answer.
  std::optional<bool> is_busy();

  // Works after Ctrl-C too. Returns whether Slurm agreed.
  bool cancel();

 private:
  // The options with which squeue and scancel find our jobs.
  Words selection() const;

  fs::path folder_;
  std::string name_;
  std::string cluster_;  // of the last job; empty for the default one
};

}  // namespace nonet::cluster
