#pragma once

#include "judge/sandbox/supervisor/isolation/system.hpp"

// The processes below the caller, which is a subreaper. `proc` is an open /proc.
namespace nonet::supervisor {

// The fields of /proc/PID/stat, numbered as in proc(5).
enum StatField { group_field = 5, user_time_field = 14 };

// Indexed by StatField; all zero if the process has gone.
std::vector<long> stat_fields(int proc, long process);

pid_t process_group_of(int proc, long process);  // 0 if there is no such process

// A process and its threads.
struct ProcessTasks {
  long id = 0;
  std::vector<std::string> tasks;
};
std::vector<ProcessTasks> descendants(int proc);

// Kills and reaps every descendant.
struct Reaped {
  int status = 0;  // of `leader`
  int count = 0;
  Duration time{};
  Bytes memory;  // the peak of the largest process
};

// A child that is no part of any run: the fork server.
struct SparedChild {
  pid_t id = 0;
  Fd children;  // the caller's list of children in /proc, kept open since every run reads it

  bool is_only_child() const;
};

// `spared` is never counted. It stays alive if the leader has left no process behind.
Reaped end_descendants(int proc, const FilterBypassToken& token, pid_t leader,
                       const SparedChild& spared = {});

}  // namespace nonet::supervisor
