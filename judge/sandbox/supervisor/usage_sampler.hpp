#pragma once

#include <map>
#include <set>

#include "judge/sandbox/supervisor/isolation/box_context.hpp"
#include "judge/sandbox/supervisor/isolation/processes.hpp"

namespace nonet::supervisor {

// What the caller's descendants use together, read from /proc while they run.
class UsageSampler {
 public:
  explicit UsageSampler(const BoxContext& box) : box_(box), proc_(box.folders.proc.get()) {}

  void take(Duration wall);  // `wall` is how long the run has lasted

  int tasks() const { return tasks_; }
  int most_processes() const { return most_processes_; }
  Bytes memory() const { return memory_; }
  Duration time() const { return time_; }
  Duration delay() const { return delay_; }  // how long the run has waited for a processor

  // The size of open but deleted files on the scratch folder's disk, which folder_size() misses.
  // More than any limit if a process hides its open files.
  Bytes deleted_files() const;

 private:
  void measure_time(const std::vector<ProcessTasks>& processes, Duration wall);
  void measure_memory(const std::vector<ProcessTasks>& processes);
  void note_open_files(const std::string& task);

  const BoxContext& box_;
  int proc_;
  std::set<ino_t> pipes_;
  std::map<ino_t, std::uint64_t> deleted_sizes_;
  bool hides_open_files_ = false;
  std::map<long, Duration> own_times_;  // of every process ever seen
  std::map<std::string, Duration> task_delays_;
  int tasks_ = 0;
  int most_processes_ = 0;
  Bytes memory_;
  Duration time_{};
  Duration delay_{};
};

}  // namespace nonet::supervisor
