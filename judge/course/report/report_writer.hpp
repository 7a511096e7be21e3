#pragma once

#include <condition_variable>
#include <set>
#include <thread>

#include "judge/base/os/files.hpp"

namespace nonet::course {

// A server answers as soon as the store has a change. This writes the folders' reports afterwards,
// in quiet moments, and uses at most a twentieth of the time. Threads may share it.
class ReportWriter {
 public:
  ReportWriter();

  void note_change(const fs::path& folder);

  // Stops its thread, and writes what is left. It is for the end of a server, after Ctrl-C, and
  // another Ctrl-C interrupts it.
  void finish();

 private:
  void work(const std::stop_token& stop);
  void write_one();

  std::mutex mutex_;
  std::condition_variable_any woken_;
  std::set<fs::path> changed_;
  size_t changes_ = 0;
  std::jthread thread_;
};

}  // namespace nonet::course
