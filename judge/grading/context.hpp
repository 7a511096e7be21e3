#pragma once

#include <shared_mutex>

#include "judge/language/compiler.hpp"

namespace nonet::grading {

// Runs normally share the machine. One that must be timed exactly can have it alone. A thread may
// hold only one of these locks at a time.
class TimingLock {
 public:
  [[nodiscard]] std::shared_lock<std::shared_mutex> together() {
    const std::scoped_lock queue(queue_);
    return std::shared_lock(machine_);
  }

  // It holds `queue_` while it waits, so that new runs can't keep it waiting forever.
  [[nodiscard]] std::unique_lock<std::shared_mutex> alone() {
    const std::scoped_lock queue(queue_);
    return std::unique_lock(machine_);
  }

 private:
  std::mutex queue_;
  std::shared_mutex machine_;
};

struct JudgeSettings {
  std::optional<sandbox::Mode> sandbox;  // nothing: the strongest that works
  size_t jobs = 1;
  fs::path cache_folder;  // empty: no cache
  std::vector<fs::path> language_files;
  bool leaves_root = false;  // even without isolation
  bool starts_cold = false;  // a fresh runtime for every case
};

// What this machine builds and runs programs with: languages, sandbox, compiler and cache.
struct JudgeContext {
  // Throws JudgeError if the sandbox won't start.
  explicit JudgeContext(const JudgeSettings& settings);

  // Throws InputError if a program in a box could read `path`.
  void require_hidden(const fs::path& path) const;

  // Logs a warning if programs are less confined than they could be.
  void warn_of_weak_isolation() const;

  size_t jobs;
  bool starts_cold;
  language::Languages languages;
  Cache cache;
  sandbox::Sandbox sandbox;
  language::Compiler compiler;
  TimingLock timing_lock;
};

}  // namespace nonet::grading
