#include "judge/sandbox/supervisor/usage_sampler.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

namespace nonet::supervisor {
namespace {

constexpr Bytes pipe_capacity = kibibytes(64);  // the filter lets no pipe grow

// A line such as "RssAnon: 120 kB".
Bytes size_in(const std::string& text, const std::string& name) {
  const size_t at = text.find("\n" + name + ":");
  if (at == std::string::npos) return {};
  return kibibytes(std::strtoull(text.c_str() + at + name.size() + 2, nullptr, 10));
}

std::string folder_of(const ProcessTasks& process, const std::string& task) {
  return std::to_string(process.id) + "/task/" + task;
}

struct ProcessMemory {
  std::string task;  // its folder in /proc
  Bytes anonymous;   // resident or swapped
};

// A page that several processes share after a fork counts once. This walks every page table, so it
// is far slower than adding up resident sizes.
Bytes proportional_size(int proc, const std::vector<ProcessMemory>& processes) {
  Bytes total;
  for (const ProcessMemory& process : processes) {
    const std::string sizes = read_at(proc, process.task + "/smaps_rollup");
    if (sizes.find("Pss_Anon") != std::string::npos) {
      total = total + size_in(sizes, "Pss_Anon") + size_in(sizes, "SwapPss");
    } else {
      total = total + size_in(read_at(proc, process.task + "/status"), "RssAnon");
    }
  }
  return total;
}

}  // namespace

void UsageSampler::take(Duration wall) {
  std::vector<ProcessTasks> processes = descendants(proc_);
  std::erase_if(processes, [&](const ProcessTasks& one) { return one.id == box_.fork_server.id; });
  most_processes_ = std::max(most_processes_, static_cast<int>(processes.size()));
  tasks_ = 0;
  for (const ProcessTasks& process : processes) tasks_ += static_cast<int>(process.tasks.size());
  measure_time(processes, wall);
  measure_memory(processes);
}

void UsageSampler::measure_time(const std::vector<ProcessTasks>& processes, Duration wall) {
  const Duration tick = Duration(1'000'000) / ::sysconf(_SC_CLK_TCK);
  Duration with_reaped{};
  Duration new_delay{};
  for (const ProcessTasks& process : processes) {
    const std::vector<long> fields = stat_fields(proc_, process.id);
    const long* times = &fields[user_time_field];
    own_times_[process.id] = std::max(own_times_[process.id], (times[0] + times[1]) * tick);
    with_reaped += (times[0] + times[1] + times[2] + times[3]) * tick;
    for (const std::string& task : process.tasks) {
      const auto waits =
          numbers_in(read_at(proc_, folder_of(process, task) + "/schedstat").c_str());
      if (waits.size() < 2) continue;
      const Duration waited(waits[1] / 1000);
      new_delay = std::max(new_delay, waited - std::exchange(task_delays_[task], waited));
    }
  }
  // Threads may wait at the same time, so each sample adds only the longest wait.
  delay_ = std::min(delay_ + new_delay, wall);
  // If a parent ignores SIGCHLD, its children's time is not added to its own, so use their samples.
  Duration ever_seen{};
  for (const auto& [process, time] : own_times_) ever_seen += time;
  time_ = std::max(ever_seen, with_reaped);
}

void UsageSampler::measure_memory(const std::vector<ProcessTasks>& processes) {
  pipes_.clear();
  deleted_sizes_.clear();
  std::vector<ProcessMemory> owners;
  Bytes anonymous;
  Bytes page_tables;
  Bytes mapped_files;  // mostly the same program and libraries, so only the largest counts
  for (const ProcessTasks& process : processes) {
    // Under Landlock, only the supervisor's own workers are in its group.
    if (box_.setup.mode == Mode::landlock && process_group_of(proc_, process.id) == ::getpgrp())
      continue;
    // A main thread that has ended shows no memory, although its process lives on.
    for (const std::string& task : process.tasks) {
      const std::string status = read_at(proc_, folder_of(process, task) + "/status");
      if (size_in(status, "VmPTE").count == 0) continue;
      owners.push_back(
          {folder_of(process, task), size_in(status, "RssAnon") + size_in(status, "VmSwap")});
      anonymous = anonymous + owners.back().anonymous;
      page_tables = page_tables + size_in(status, "VmPTE");
      mapped_files = std::max(mapped_files, size_in(status, "RssFile"));
      note_open_files(owners.back().task);
      break;
    }
  }
  const Bytes rest = page_tables + mapped_files + Bytes{pipes_.size() * pipe_capacity.count};
  // The shares change if a process ends while they are read, so one high reading is not believed.
  for (int tries = 0; tries < 3 && owners.size() > 1 && anonymous + rest > box_.setup.limits.memory;
       ++tries) {
    const Bytes largest = std::ranges::max(owners, {}, &ProcessMemory::anonymous).anonymous;
    anonymous = std::max(largest, proportional_size(proc_, owners));
  }
  memory_ = anonymous + rest;
}

void UsageSampler::note_open_files(const std::string& task) {
  const Fd descriptors = open_folder(proc_, task + "/fd");
  // A process hides them if it was started from a file that it can't read, and also as it ends.
  if (!descriptors && errno == EACCES) {
    hides_open_files_ |= size_in(read_at(proc_, task + "/status"), "VmPTE").count != 0;
  }
  struct stat home {};
  ::fstat(box_.folders.scratch.get(), &home);
  for (const std::string& name : names_in(descriptors.get())) {
    struct stat status {};
    if (::fstatat(descriptors.get(), name.c_str(), &status, 0) != 0) continue;
    if (S_ISFIFO(status.st_mode)) pipes_.insert(status.st_ino);
    if (S_ISREG(status.st_mode) && status.st_nlink == 0 && status.st_dev == home.st_dev) {
      deleted_sizes_[status.st_ino] = status.st_size;
    }
  }
}

Bytes UsageSampler::deleted_files() const {
  if (hides_open_files_ && box_.setup.mode == Mode::landlock) return {UINT64_MAX / 4};
  Bytes total;
  for (const auto& [file, size] : deleted_sizes_) total.count += size;
  return total;
}

}  // namespace nonet::supervisor
