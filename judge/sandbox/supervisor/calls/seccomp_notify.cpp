#include "judge/sandbox/supervisor/calls/seccomp_notify.hpp"

#include <sys/mman.h>

#include <algorithm>

#include "judge/sandbox/restrictions.hpp"
#include "judge/sandbox/supervisor/calls/box_paths.hpp"
#include "judge/sandbox/supervisor/calls/file_calls.hpp"
#include "judge/sandbox/supervisor/calls/syscall_filter.hpp"
#include "judge/sandbox/supervisor/isolation/processes.hpp"

namespace nonet::supervisor {
namespace {

using sandbox::is_listed;

// `target` is as for kill(): a process, a thread, or minus a group. The run has a session of its
// own, so a group with one of its processes has no others.
bool is_in_the_run(int proc, int target) {
  if (target == 0) return true;
  return target != -1 && std::ranges::any_of(descendants(proc), [&](const ProcessTasks& process) {
           const pid_t group = process_group_of(proc, process.id);
           return group != 0 && group != ::getpgrp() &&
                  (target == -group ||
                   std::ranges::count(process.tasks, std::to_string(target)) != 0);
         });
}

// A lock on a toolchain file would be seen by the host and by other boxes. So outside the scratch
// folder the call reports success, and locks nothing.
void answer_lock(const BoxContext& box, const NotifiedCall& call) {
  if (ScratchFile(box, box.folders.proc.get(), call.link_for(call.int_argument(0))))
    return call.proceed();
  call.answer(0);
}

}  // namespace

void SeccompNotifyHandler::note_mapping(const NotifiedCall& call) {
  const Bytes size{std::min<std::uint64_t>(call.argument(1), 1ULL << 60)};
  if ((call.argument(3) & MAP_SHARED) != 0) {
    shared_memory_ = std::min(shared_memory_ + size, Bytes{1ULL << 60});
  } else if ((call.argument(2) & PROT_WRITE) != 0) {
    largest_request_ = std::max(largest_request_, size);
  }
}

void SeccompNotifyHandler::note_refusal(const std::string& call) {
  if (refused_call_.empty()) refused_call_ = call;
}

void SeccompNotifyHandler::answer() {
  std::optional<NotifiedCall> received = NotifiedCall::receive(box_);
  if (!received) return;
  NotifiedCall& call = *received;
  const std::string name = call.name();
  const auto proceed_if = [&](bool is_allowed) { is_allowed ? call.proceed() : call.fail(EPERM); };
  if (name == "mmap") {
    note_mapping(call);
    call.proceed();
  } else if (const PathCall* shape = path_call_named(name)) {
    answer_path_call(box_, call, *shape, workers_);
  } else if (is_listed(name, attribute_calls)) {
    answer_attribute_call(box_, call);
  } else if (is_listed(name, SocketCalls::names)) {
    if (const auto refused = sockets_.answer(call)) note_refusal(*refused);
  } else if (name == "chdir") {
    if (enters_redirected_folder(box_, call)) note_refusal(name);
    call.proceed();
  } else if (name == "flock" || name == "fcntl") {
    answer_lock(box_, call);
  } else if (is_listed(name, signalling_calls)) {
    proceed_if(is_in_the_run(box_.folders.proc.get(), call.int_argument(0)));
  } else if (name == "setsid" || name == "setpgid") {
    proceed_if(name == "setsid" || call.int_argument(1) != ::getpgrp());
  } else if (name == "sched_setaffinity" && call.int_argument(0) == 0) {
    call.answer(0);  // the judge chooses the processors
  } else {
    note_refusal(name);
    call.fail(ENOSYS);
  }
}

}  // namespace nonet::supervisor
