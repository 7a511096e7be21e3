#include "judge/sandbox/supervisor/usage_sampler.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>

namespace nonet::supervisor {
namespace {

constexpr Bytes pipe_capacity = kibibytes(64);  // the filter lets no pipe grow

// The fields of /proc/PID/stat, numbered as in proc(5).
enum StatField { group_field = 5, user_time_field = 14 };

std::vector<long> numbers_in(const char* text) {
  std::vector<long> numbers;
  for (char* end = nullptr;; text = end) {
    const long number = std::strtol(text, &end, 10);
    if (end == text) return numbers;
    numbers.push_back(number);
  }
}

// Indexed by StatField; all zero if the process has gone.
std::vector<long> stat_fields(int proc, pid_t process) {
  const std::string text = read_at(proc, std::to_string(process) + "/stat");
  const size_t name_end = text.rfind(')');  // the name may hold anything
  std::vector<long> fields;
  if (name_end != std::string::npos) fields = numbers_in(text.c_str() + name_end + 3);
  fields.insert(fields.begin(), 4, 0);
  fields.resize(user_time_field + 4);
  return fields;
}

Bytes status_size(const std::string& status, const std::string& name) {
  const size_t at = status.find("\n" + name + ":");
  if (at == std::string::npos) return {};
  return kibibytes(std::strtoull(status.c_str() + at + name.size() + 2, nullptr, 10));
}

std::vector<long> own_children(int proc) {
  return numbers_in(read_at(proc, "thread-self/children").c_str());
}

Duration to_duration(timeval time) { return Duration(time.tv_sec * 1'000'000 + time.tv_usec); }

}  // namespace

pid_t process_group_of(int proc, pid_t process) {
  return static_cast<pid_t>(stat_fields(proc, process)[group_field]);
}

Reaped end_descendants(int proc, const FilterBypassToken& token, pid_t group) {
  // The leader has not been waited for yet, so its number can't have passed to another group.
  if (group > 1) token.call(SYS_kill, -group, SIGKILL);
  Reaped total;
  for (int options = WNOHANG;;) {
    int status = 0;
    rusage usage{};
    const pid_t ended = ::wait4(-1, &status, options | __WALL, &usage);
    if (ended < 0) return total;
    options = WNOHANG;
    if (ended == 0) {
      // The keeper does not know the group, and without the filter a process can leave it.
      for (const long child : own_children(proc)) {
        const pid_t its_group = process_group_of(proc, static_cast<pid_t>(child));
        if (its_group > 1 && its_group != ::getpgrp()) token.call(SYS_kill, -its_group, SIGKILL);
        token.call(SYS_kill, child, SIGKILL);
      }
      options = 0;
      continue;
    }
    if (ended == group) total.status = status;
    total.time += to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
    total.memory = std::max(total.memory, kibibytes(usage.ru_maxrss));
  }
}

void UsageSampler::take(Duration wall) {
  const Duration tick = Duration(1'000'000) / ::sysconf(_SC_CLK_TCK);
  std::vector<long> processes = own_children(proc_);
  tasks_ = 0;
  pipes_.clear();
  deleted_sizes_.clear();
  Bytes private_memory;
  Bytes mapped_files;  // mostly the same program and libraries, so only the largest counts
  Duration with_reaped{};
  Duration new_delay{};
  for (size_t index = 0; index < processes.size(); ++index) {
    const auto process = static_cast<pid_t>(processes[index]);
    const std::vector<long> fields = stat_fields(proc_, process);
    const long* times = &fields[user_time_field];
    own_times_[process] = std::max(own_times_[process], (times[0] + times[1]) * tick);
    with_reaped += (times[0] + times[1] + times[2] + times[3]) * tick;

    const Fd tasks = open_folder(proc_, std::to_string(process) + "/task");
    Bytes own_memory;
    for (const std::string& task : names_in(tasks.get())) {
      ++tasks_;
      for (const long child : numbers_in(read_at(tasks.get(), task + "/children").c_str())) {
        processes.push_back(child);
      }
      const auto waits = numbers_in(read_at(tasks.get(), task + "/schedstat").c_str());
      if (waits.size() > 1) {
        const Duration waited(waits[1] / 1000);
        new_delay = std::max(new_delay, waited - std::exchange(task_delays_[task], waited));
      }
      // A main thread that has ended shows no memory, although its process lives on.
      if (own_memory.count != 0) continue;
      const std::string status = read_at(tasks.get(), task + "/status");
      own_memory = status_size(status, "RssAnon") + status_size(status, "VmSwap") +
                   status_size(status, "VmPTE");
      mapped_files = std::max(mapped_files, status_size(status, "RssFile"));
      note_open_files(open_folder(tasks.get(), task + "/fd").get());
    }
    private_memory = private_memory + own_memory;
  }
  memory_ = private_memory + mapped_files + Bytes{pipes_.size() * pipe_capacity.count};
  // Threads may wait at the same time, so each sample adds only the longest wait.
  delay_ = std::min(delay_ + new_delay, wall);
  // If a parent ignores SIGCHLD, its children's time is not added to its own, so use their samples.
  Duration ever_seen{};
  for (const auto& [process, time] : own_times_) ever_seen += time;
  time_ = std::max(ever_seen, with_reaped);
}

void UsageSampler::note_open_files(int descriptors) {
  struct stat home {};
  ::fstat(scratch_, &home);
  for (const std::string& name : names_in(descriptors)) {
    struct stat status {};
    if (::fstatat(descriptors, name.c_str(), &status, 0) != 0) continue;
    if (S_ISFIFO(status.st_mode)) pipes_.insert(status.st_ino);
    if (S_ISREG(status.st_mode) && status.st_nlink == 0 && status.st_dev == home.st_dev) {
      deleted_sizes_[status.st_ino] = status.st_size;
    }
  }
}

Bytes UsageSampler::deleted_files() const {
  Bytes total;
  for (const auto& [file, size] : deleted_sizes_) total.count += size;
  return total;
}

}  // namespace nonet::supervisor
