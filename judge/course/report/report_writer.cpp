#include "judge/course/report/report_writer.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/course/report/repair.hpp"

namespace nonet::course {
namespace {

constexpr auto quiet_time = std::chrono::seconds(2);

}  // namespace

ReportWriter::ReportWriter() : thread_([this](const std::stop_token& stop) { work(stop); }) {}

void ReportWriter::note_change(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  changed_.insert(folder);
  ++changes_;
  woken_.notify_all();
}

void ReportWriter::finish() {
  thread_.request_stop();
  thread_.join();
  forget_interrupts();
  while (!changed_.empty()) write_one();
}

void ReportWriter::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  for (Duration rest{}; woken_.wait(lock, stop, [&] { return !changed_.empty(); });) {
    const size_t seen = changes_;
    woken_.wait_for(lock, stop, std::exchange(rest, {}) + quiet_time, [] { return false; });
    if (stop.stop_requested()) return;
    if (changes_ != seen) continue;
    lock.unlock();
    const Clock::time_point start = Clock::now();
    try {
      write_one();
    } catch (const Interrupted&) {
      return;
    }
    rest = 20 * since(start);
    lock.lock();
  }
}

void ReportWriter::write_one() {
  std::unique_lock lock(mutex_);
  const fs::path folder = changed_.extract(changed_.begin()).value();
  lock.unlock();
  try {
    CourseStore store(folder, CourseStore::Use::read);
    update_reports(store);
  } catch (const Interrupted&) {
    note_change(folder);
    throw;
  } catch (const std::exception& error) {
    spdlog::warn("the reports in {} are out of date: {}", to_text(folder), error.what());
  }
}

}  // namespace nonet::course
