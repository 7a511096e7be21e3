#pragma once

#include <map>
#include <set>

#include "judge/sandbox/supervisor/system.hpp"

namespace nonet::supervisor {

pid_t process_group_of(int proc, pid_t process);  // 0 if there is no such process

// Kills and reaps every descendant of the caller, which is a subreaper.
struct Reaped {
  int status = 0;  // of the group's leader
  Duration time{};
  Bytes memory;  // the peak of the largest process
};
Reaped end_descendants(int proc, const FilterBypassToken& token, pid_t group);

// What the caller's descendants use together, read from /proc while they run.
class UsageSampler {
 public:
  UsageSampler(int proc, int scratch) : proc_(proc), scratch_(scratch) {}

  void take(Duration wall);  // `wall` is how long the run has lasted

  int tasks() const { return tasks_; }
  Bytes memory() const { return memory_; }
  Duration time() const { return time_; }
  Duration delay() const { return delay_; }  // how long the run has waited for a processor

  // The size of open but deleted files on the scratch folder's disk, which folder_size() misses.
  Bytes deleted_files() const;

 private:
  void note_open_files(int descriptors);

  int proc_;
  int scratch_;
  std::set<ino_t> pipes_;
  std::map<ino_t, std::uint64_t> deleted_sizes_;
  std::map<pid_t, Duration> own_times_;  // of every process ever seen
  std::map<std::string, Duration> task_delays_;
  int tasks_ = 0;
  Bytes memory_;
  Duration time_{};
  Duration delay_{};
};

}  // namespace nonet::supervisor
