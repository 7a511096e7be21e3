#pragma once

#include <span>

#include "judge/base/os/blob.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace nonet::sandbox {

// A box holds three folders side by side. A run starts in the scratch folder, and names the other
// two as below in every mode.
constexpr std::string_view scratch_folder = "../tmp";      // empty at the start of each run
constexpr std::string_view program_folder = "../program";  // BoxSpec::files, read-only
constexpr std::string_view shared_folder = "../shared";    // BoxSpec::shared, read-only

struct BoxSpec {
  Limits limits;
  std::vector<NamedBlob> files;
  Words host_paths;  // readable in the box, beside system_paths()
  fs::path shared;   // a folder of the host; left out if it can't be reached
  // ASLR; off, so that an invalid read gives the same value each time.
  bool random_addresses = false;
  bool needs_proc = false;  // the program can't do without /proc/self
  // Under Landlock, paths such as /tmp, /dev/shm and /etc/passwd lead into the box, as they always
  // do with namespaces. It slows down every call that takes a path, and lets a signal interrupt it.
  bool redirects_paths = false;
};

struct Command {
  Words words;          // the first is a path
  Words environment;    // NAME=value; PATH, LANG, HOME and TMPDIR have defaults
  bool builds = false;  // start in the program folder, and hand back the scratch folder's files
  // Where to start instead: the program folder or, without isolation, a folder of the host. A
  // task's arguments that start with scratch_folder then still lead there.
  fs::path folder;
  // If it is set, the program is started once in the life of the box, with the first task's
  // arguments, and each run is a copy of it. After Ending::needs_cold_start the box is of no use.
  std::optional<ForkPoint> fork_point;
  bool feeds_lines = false;  // the program gets a line of its input each time that it waits for one
};

// What differs from one run of a command to the next.
struct Task {
  Blob input;
  Words arguments;               // after the command's words
  std::vector<NamedBlob> files;  // put in the scratch folder; they count towards its limit
  Words wanted;                  // files to hand back from it, if they exist; "" is all
};

// Standard streams for a run that talks to another.
struct ConnectedStreams {
  int input = -1;
  int output = -1;
  std::optional<int> processor;  // to stay on
  Duration extra_wall{};         // on top of the box's limit
};

struct Run {
  Outcome outcome;
  Blob output;
  std::string errors;  // the start and the end of standard error
  std::vector<NamedBlob> files;

  const Blob* file(std::string_view name) const;  // or null
};

// One program's box. Every failure of the box itself is a JudgeError.
class Box {
 public:
  Box(Sandbox& sandbox, const BoxSpec& spec);
  ~Box();

  // Runs a fresh process for each of the first few tasks, at least one. It stops early at a run
  // that hit a limit, and after a few tens of milliseconds, so that the caller can skip the other
  // tasks.
  std::vector<Run> run_some(const Command& command, std::span<const Task> tasks);

  Run run_task(const Command& command, const Task& task);
  Run run(const Command& command, const Blob& input = {}) { return run_task(command, {input}); }

  // Starts a run on the caller's streams, and does not wait. end() waits for it, and must follow
  // begin().
  void begin(const Command& command, const Task& task, const ConnectedStreams& connection);
  int descriptor() const { return socket_.get(); }  // readable once that run is over
  void stop();
  Run end();

  bool has_listener() const { return has_listener_; }

 private:
  void send_large_parts(const Task& task);
  void send(std::string_view bytes);
  std::string receive(size_t size);
  std::vector<Run> receive_runs();

  Sandbox& sandbox_;
  std::shared_ptr<const Fd> spool_;
  std::optional<Child> supervisor_;
  bool has_listener_ = true;
  Fd socket_;  // closes before the supervisor is waited for
};

}  // namespace nonet::sandbox
