#pragma once

#include <string>
#include <vector>

#include "judge/base/text/units.hpp"

namespace nonet::sandbox {

enum class Mode : std::uint8_t { namespaces, landlock, none };

// Where programs are looked up inside a box.
constexpr std::string_view search_path = "/usr/local/bin:/usr/bin:/bin";

// What one run of a program may use, with all the processes and threads that it starts.
struct Limits {
  Duration time = std::chrono::seconds(1);  // on the processor
  Duration wall = std::chrono::seconds(3);
  Bytes memory = mebibytes(256);  // resident
  Bytes output = mebibytes(8);
  Bytes scratch = mebibytes(64);
  int processes = 256;
};

// For a teacher's programs, which are limited only so that a bug can't bring the host down.
constexpr Limits roomy_limits{std::chrono::seconds(60), std::chrono::seconds(120), mebibytes(4096),
                              mebibytes(4096),          mebibytes(1024),           512};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  time_limit,
  wall_limit,
  memory_limit,
  output_limit,
  error_flood,  // a time limit, passed by a program that flooded standard error
  scratch_limit,
  process_limit,
  stopped,           // by the judge, with Box::stop()
  needs_cold_start,  // a warm start gave no result; the run's `errors` say why
};

// Where a starting program is stopped, so that each run can be a copy of it.
struct ForkPoint {
  std::string call;  // it is stopped before its first system call of this name
  // Whether all the code before that is the toolchain's or Nonet's. If not, the program may make
  // only the calls that start the C library.
  bool is_trusted = false;
};

// How a run ended, and what it used.
struct Outcome {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status, or the signal
  Duration time{};
  Duration wall{};
  Duration delay{};  // the part of `wall` spent waiting for a free processor
  Bytes memory;
  Bytes error_size;          // of all that it printed on standard error
  Bytes largest_request;     // the most memory asked for at once, if that was 32 MiB or more
  std::string refused_call;  // the first call of restrictions.hpp that was refused, or ""
  bool reached_process_limit = false;  // so a fork or a new thread may have been refused
  int most_processes = 0;              // that were seen at one time, without their threads
  // With Command::feeds_lines: how much it had printed each time that it waited for a line, and
  // when it waited for one more than there were.
  std::vector<std::uint64_t> line_waits;
  std::optional<std::uint64_t> end_wait;

  bool succeeded() const { return ending == Ending::exited && code == 0; }
  bool hit_a_limit() const { return ending != Ending::exited && ending != Ending::signalled; }
};

}  // namespace nonet::sandbox
