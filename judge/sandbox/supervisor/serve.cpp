#include "judge/sandbox/supervisor/serve.hpp"

#include <sched.h>
#include <sys/mman.h>

#include "judge/sandbox/supervisor/calls/syscall_filter.hpp"
#include "judge/sandbox/supervisor/fork_server.hpp"
#include "judge/sandbox/supervisor/isolation/channel.hpp"
#include "judge/sandbox/supervisor/isolation/landlock.hpp"
#include "judge/sandbox/supervisor/isolation/processes.hpp"
#include "judge/sandbox/supervisor/isolation/scratch.hpp"
#include "judge/sandbox/supervisor/run_monitor.hpp"

namespace nonet::supervisor {
namespace {

constexpr std::chrono::milliseconds reply_interval{50};
constexpr std::chrono::milliseconds quick_run{3};
constexpr size_t reply_bytes_limit = 4 * protocol::inline_limit;
constexpr size_t run_error_limit = 4 << 10;
constexpr size_t build_error_limit = 16 << 10;

// A file, so that a program can seek in its input or map it; sealed, so that the program can't
// write to it.
Fd make_input(const FilterBypassToken& token, const protocol::InputFile& input) {
  Fd file(checked(token.call(SYS_memfd_create, address("input"), MFD_CLOEXEC | MFD_ALLOW_SEALING),
                  "make the input"));
  write_all(file.get(), input.bytes, "write the input");
  receive_into(file.get(), input.size);
  checked(::fcntl(file.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE),
          "seal the input");
  ::lseek(file.get(), 0, SEEK_SET);
  return file;
}

// Waking another processor costs a large part of a quick run, so quick runs stay on the
// supervisor's. The scheduler is free to move it between requests.
class StayOnProcessor {
 public:
  StayOnProcessor(const BoxContext& box, int processor) : box_(box) {
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(processor, &only);
    if (::sched_getaffinity(0, sizeof all_, &all_) == 0) set(only);
  }
  ~StayOnProcessor() { set(all_); }

 private:
  void set(const cpu_set_t& processors) const {
    const auto set_for = [&](pid_t process) {
      box_.token.call(SYS_sched_setaffinity, process, sizeof processors, address(&processors));
    };
    set_for(0);
    if (box_.fork_server.id != 0) set_for(box_.fork_server.id);
  }

  const BoxContext& box_;
  cpu_set_t all_{};
};

// A scratch folder on the host's disk can fail a program through no fault of its own.
void check_host_disk(const BoxContext& box) {
  if (box.setup.mode != Mode::namespaces &&
      !has_room(box.folders.scratch.get(), box.setup.limits)) {
    throw JudgeError("the disk that holds " + box.folders.scratch_path +
                     " is full; free some space, or set TMPDIR");
  }
}

// The two ways to start a program.
struct Starters {
  Spawner& spawner;
  ForkServer& fork_server;
};

Process start_task(const BoxContext& box, const Starters& starters,
                   const protocol::RunRequest& request, const protocol::TaskMessage& task,
                   Clock::time_point& start) {
  for (const protocol::InputFile& file : task.files) place_file(box.folders.scratch.get(), file);
  std::array<Fd, 2> streams{make_input(box.token, task.input), Fd()};
  if (request.is_connected) streams = receive_streams(box.token);
  if (request.fork_point && box.fork_server.id == 0) {
    starters.fork_server.start(starters.spawner, *request.fork_point, task.arguments,
                               make_input(box.token, {}).get());
  }
  start = Clock::now();
  if (request.fork_point)
    return starters.fork_server.start_copy(starters.spawner, streams[0].get());
  if (!request.feeds_lines)
    return starters.spawner.start(task.arguments, streams[0].get(), streams[1].get());
  LineFeeder feeder(box.folders.proc.get(), std::move(streams[0]));
  Process process = starters.spawner.start(task.arguments, feeder.program_end(), -1);
  process.feeder = std::move(feeder);
  return process;
}

protocol::RunReport run_one(const BoxContext& box, const Starters& starters,
                            const protocol::RunRequest& request,
                            const protocol::TaskMessage& task) {
  Clock::time_point start;
  Process process;
  try {
    process = start_task(box, starters, request, task, start);
  } catch (const ForkFailure& failure) {
    end_descendants(box.folders.proc.get(), box.token, 0);
    return {.outcome = {Ending::needs_cold_start}, .errors = failure.what()};
  }
  protocol::RunReport report =
      watch(box, std::move(process), start, request.builds ? build_error_limit : run_error_limit,
            request.extra_wall);
  if (request.builds && report.outcome.succeeded()) {
    report.files = collect_files(box.folders.scratch.get(), {""});
  } else if (!task.wanted.empty() && !report.outcome.hit_a_limit()) {
    report.files = collect_files(box.folders.scratch.get(), task.wanted);
  }
  reset_scratch(box.folders.scratch.get(), box.token);
  check_host_disk(box);
  return report;
}

}  // namespace

void serve(const protocol::BoxSetup& setup, const BoxFolders& folders,
           const FilterBypassToken& token, bool own_user) {
  const Fd rules = setup.mode == Mode::landlock ? make_landlock_rules(setup, folders) : Fd();
  BoxContext box{setup, folders, token, rules.get()};
  Spawner spawner(box, own_user);
  ForkServer fork_server(box);
  if (::faccessat(folders.proc.get(), "thread-self/children", R_OK, 0) != 0) {
    throw JudgeError("this kernel's /proc does not list children (CONFIG_PROC_CHILDREN)");
  }
  const Fd listener = load_filter(setup, token);
  box.listener = listener.get();
  // Listing the folder must not change its access time, which reset_scratch() checks.
  ::fcntl(folders.scratch.get(), F_SETFL, O_NOATIME);
  reset_scratch(folders.scratch.get(), token);
  send_reply({.has_listener = listener || setup.mode == Mode::none});

  for (bool is_quick = false;;) {
    const auto request = receive<protocol::RunRequest>();
    if (request.tasks.empty()) continue;
    spawner.set_command(request);
    std::optional<StayOnProcessor> staying;
    if (request.processor) staying.emplace(box, *request.processor);
    protocol::RunReply reply;
    const Clock::time_point start = Clock::now();
    size_t size = 0;
    for (const protocol::TaskMessage& task : request.tasks) {
      if (is_quick && !staying) staying.emplace(box, ::sched_getcpu());
      protocol::RunReport& run =
          reply.runs.emplace_back(run_one(box, {spawner, fork_server}, request, task));
      is_quick = run.outcome.time < quick_run;
      run.outcome.time += fork_server.start_time();
      size += run.output.bytes.size() + run.errors.size() + run.files.size() * run_error_limit;
      if (run.outcome.hit_a_limit() || run.output.size != 0 || size > reply_bytes_limit ||
          since(start) > reply_interval) {
        break;
      }
    }
    send_reply(reply);
  }
}

}  // namespace nonet::supervisor
