#include "judge/sandbox/supervisor/run_monitor.hpp"

#include <poll.h>
#include <sys/statfs.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "judge/sandbox/supervisor/calls/seccomp_notify.hpp"
#include "judge/sandbox/supervisor/isolation/channel.hpp"
#include "judge/sandbox/supervisor/isolation/scratch.hpp"
#include "judge/sandbox/supervisor/usage_sampler.hpp"

namespace nonet::supervisor {
namespace {

constexpr std::chrono::milliseconds sample_interval{10};

// Waiting for a processor does not count as wall time, but a run always ends at this many times the
// wall limit.
constexpr int max_wall_factor = 10;

// With namespaces the kernel refuses a write past the scratch limit. A program that then ends at
// once must get the same verdict whether or not a sample falls in that moment.
constexpr std::chrono::milliseconds full_scratch_patience{200};

class RunMonitor {
 public:
  RunMonitor(const BoxContext& box, Process process, Clock::time_point start, size_t error_limit,
             Duration extra_wall)
      : box_(box),
        limits_(box.setup.limits),
        process_(std::move(process)),
        start_(start),
        error_limit_(error_limit),
        wall_limit_(limits_.wall + extra_wall),
        sampler_(box),
        notify_handler_(box),
        newest_id_(process_.pid) {}

  protocol::RunReport run() {
    follow();
    outcome().wall = since(start_);
    note_new_tasks();
    const Reaped reaped =
        end_descendants(box_.folders.proc.get(), box_.token, process_.pid, box_.fork_server);
    drain_pipes();
    conclude(reaped);
    report_.errors += error_tail_.size() < error_limit_
                          ? error_tail_
                          : "\n[...]\n" + error_tail_.substr(error_tail_.size() - error_limit_);
    return std::move(report_);
  }

 private:
  sandbox::Outcome& outcome() { return report_.outcome; }

  void follow() {
    // Most runs end within one interval, so the pipes are polled only after it: such a run then
    // wakes the supervisor once, and is never sampled.
    size_t watched = 3;
    Clock::time_point next_sample = start_ + sample_interval;
    while (!stop_reason_) {
      std::array<pollfd, 5> events{{{process_.pidfd.get(), POLLIN, 0},
                                    {box_.listener, POLLIN, 0},
                                    {protocol::socket_fd, POLLIN | POLLRDHUP, 0},
                                    {process_.output.get(), POLLIN, 0},
                                    {process_.errors.get(), POLLIN, 0}}};
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(next_sample - Clock::now());
      ::poll(events.data(), watched,
             process_.feeder ? 1 : static_cast<int>(std::max<long>(0, wait.count())));
      if ((events[2].revents & ~POLLIN) != 0) throw JudgeGone();
      if (events[0].revents != 0) return;
      if (events[2].revents != 0) stop_reason_ = Ending::stopped;
      if (events[1].revents != 0) notify_handler_.answer();
      if (notify_handler_.shared_memory() > limits_.memory) stop_reason_ = Ending::memory_limit;
      read_pipes(events[3], events[4]);
      if (process_.feeder) feed(*process_.feeder);
      if (Clock::now() >= next_sample) {
        check_limits();
        watched = events.size();
        next_sample = Clock::now() + sample_interval;
      }
    }
  }

  void feed(LineFeeder& feeder) {
    if (feeder.is_awaited()) {
      drain_pipes(true);
      const std::uint64_t printed = report_.output.size + report_.output.bytes.size();
      if (feeder.start_line()) {
        outcome().line_waits.push_back(printed);
      } else {
        outcome().end_wait = printed;
      }
    }
    feeder.write_some();
  }

  void check_limits() {
    const Duration wall = since(start_);
    notify_handler_.reap_workers();
    note_new_tasks();
    sampler_.take(wall);
    outcome().memory =
        std::max(outcome().memory, sampler_.memory() + notify_handler_.shared_memory());
    const Duration own_wall = wall - sampler_.delay();
    const bool is_full = overfills_scratch(sampler_.deleted_files());
    full_since_ = is_full ? std::optional(full_since_.value_or(own_wall)) : std::nullopt;
    const bool is_out_of_time = sampler_.time() > limits_.time || own_wall > wall_limit_;
    if (outcome().memory > limits_.memory) {
      stop_reason_ = Ending::memory_limit;
    } else if (is_full && (box_.setup.mode != Mode::namespaces || is_out_of_time ||
                           own_wall - *full_since_ > full_scratch_patience)) {
      stop_reason_ = Ending::scratch_limit;
    } else if (sampler_.time() > limits_.time) {
      stop_reason_ = Ending::time_limit;
    } else if (sampler_.tasks() > limits_.processes) {
      stop_reason_ = Ending::process_limit;
    } else if (own_wall > wall_limit_ || wall > wall_limit_ * max_wall_factor) {
      stop_reason_ = Ending::wall_limit;
    }
  }

  // With namespaces the kernel refuses a task that is over the limit, and tells nobody. Process ids
  // count up, so they show how many tasks there can have been since the last sample.
  void note_new_tasks() {
    std::array<char, 16> digits{};
    if (::pread(box_.folders.last_pid.get(), digits.data(), digits.size() - 1, 0) <= 0) return;
    const long newest = std::strtol(digits.data(), nullptr, 10);
    const long started = newest - std::exchange(newest_id_, newest);
    if (started > 0 && std::max(sampler_.tasks(), 1) + started >= limits_.processes) {
      outcome().reached_process_limit = true;
    }
  }

  // With namespaces, the scratch folder is a tmpfs that holds a little more than the limit.
  bool overfills_scratch(Bytes deleted_files) const {
    const int scratch = box_.folders.scratch.get();
    if (box_.setup.mode != Mode::namespaces)
      return folder_size(scratch) + deleted_files > limits_.scratch;
    struct statfs disk {};
    return ::fstatfs(scratch, &disk) == 0 && (disk.f_bavail == 0 || disk.f_ffree == 0);
  }

  // Returns false if neither pipe had anything.
  bool read_pipes(const pollfd& output, const pollfd& errors) {
    std::array<char, protocol::inline_limit> buffer;
    const auto take = [&](const pollfd& event, Fd& pipe) -> std::string_view {
      if (event.revents == 0) return {};
      const bool has_data = (event.revents & POLLIN) != 0;
      const ssize_t got = has_data ? ::read(pipe.get(), buffer.data(), buffer.size()) : 0;
      if (got <= 0) pipe.reset();
      return {buffer.data(), static_cast<size_t>(std::max<ssize_t>(got, 0))};
    };
    keep_output(take(output, process_.output));
    keep_errors(take(errors, process_.errors));
    return output.revents != 0 || errors.revents != 0;
  }

  void drain_pipes(bool is_running = false) {
    while (process_.output || process_.errors) {
      std::array<pollfd, 2> events{
          {{process_.output.get(), POLLIN, 0}, {process_.errors.get(), POLLIN, 0}}};
      ::poll(events.data(), events.size(), 0);
      if (!read_pipes(events[0], events[1])) return;
      // Another thread of a waiting program may never stop printing.
      if (is_running && (stop_reason_ || events[0].revents == 0)) return;
    }
  }

  void keep_output(std::string_view bytes) {
    const std::uint64_t room =
        limits_.output.count - report_.output.size - report_.output.bytes.size();
    if (bytes.size() > room) {
      bytes = bytes.substr(0, room);
      if (!stop_reason_) stop_reason_ = Ending::output_limit;
    }
    if (!bytes.empty()) append(report_.output, bytes, protocol::inline_limit);
  }

  void keep_errors(std::string_view bytes) {
    error_size_.count += bytes.size();
    const size_t head = std::min(bytes.size(), error_limit_ - report_.errors.size());
    report_.errors += bytes.substr(0, head);
    error_tail_ += bytes.substr(head);
    if (error_tail_.size() > 2 * error_limit_) {
      error_tail_.erase(0, error_tail_.size() - error_limit_);
    }
  }

  // The exact totals catch what happened between two usage samples.
  void conclude(const Reaped& reaped) {
    outcome().time = std::max(reaped.time, sampler_.time());
    outcome().delay = sampler_.delay();
    outcome().error_size = error_size_;
    outcome().memory = std::max({outcome().memory, reaped.memory, notify_handler_.shared_memory()});
    outcome().largest_request = notify_handler_.largest_request();
    outcome().refused_call = notify_handler_.refused_call();
    outcome().most_processes = std::max(sampler_.most_processes(), reaped.count);
    outcome().reached_process_limit |= stop_reason_ == Ending::process_limit;
    const bool signalled = WIFSIGNALED(reaped.status);
    outcome().code = signalled ? WTERMSIG(reaped.status) : WEXITSTATUS(reaped.status);
    if (stop_reason_) {
      outcome().ending = *stop_reason_;
    } else if (outcome().memory > limits_.memory) {
      outcome().ending = Ending::memory_limit;
    } else if (outcome().time > limits_.time) {
      outcome().ending = Ending::time_limit;
    } else if ((signalled && outcome().code == SIGXFSZ) || overfills_scratch({})) {
      outcome().ending = Ending::scratch_limit;
    } else {
      outcome().ending = signalled ? Ending::signalled : Ending::exited;
    }
    // Standard error has no limit of its own. But if a program floods it until its time is up, the
    // flood is what the student needs to hear about.
    const bool is_out_of_time =
        outcome().ending == Ending::time_limit || outcome().ending == Ending::wall_limit;
    if (is_out_of_time && error_size_ > limits_.output) outcome().ending = Ending::error_flood;
  }

  const BoxContext& box_;
  const Limits& limits_;
  Process process_;
  Clock::time_point start_;
  size_t error_limit_;
  Duration wall_limit_;
  UsageSampler sampler_;
  SeccompNotifyHandler notify_handler_;
  long newest_id_;  // of a process or a thread
  Bytes error_size_;
  std::optional<Duration> full_since_;  // the scratch folder; in the run's own wall time
  std::optional<Ending> stop_reason_;
  protocol::RunReport report_;
  std::string error_tail_;
};

}  // namespace

protocol::RunReport watch(const BoxContext& box, Process process, Clock::time_point start,
                          size_t error_limit, Duration extra_wall) {
  return RunMonitor(box, std::move(process), start, error_limit, extra_wall).run();
}

}  // namespace nonet::supervisor
