#include "judge/sandbox/supervisor/isolation/processes.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace nonet::supervisor {
namespace {

std::vector<long> own_children(int proc) {
  return numbers_in(read_at(proc, "thread-self/children").c_str());
}

Duration to_duration(timeval time) { return Duration(time.tv_sec * 1'000'000 + time.tv_usec); }

// A signal to a whole namespace or group also reaches a child that is being forked, so a program
// can't outrun it. Under Landlock a change of group needs the supervisor's answer, and gets none
// now.
void kill_children(int proc, const FilterBypassToken& token) {
  if (::getpid() == 1) {
    token.call(SYS_kill, -1, SIGKILL);
    return;
  }
  for (const long child : own_children(proc)) {
    const pid_t group = process_group_of(proc, child);
    if (group > 1 && group != ::getpgrp()) token.call(SYS_kill, -group, SIGKILL);
    token.call(SYS_kill, child, SIGKILL);
  }
}

}  // namespace

std::vector<long> stat_fields(int proc, long process) {
  const std::string text = read_at(proc, std::to_string(process) + "/stat");
  const size_t name_end = text.rfind(')');  // the name may hold anything
  std::vector<long> fields;
  if (name_end != std::string::npos) fields = numbers_in(text.c_str() + name_end + 3);
  fields.insert(fields.begin(), 4, 0);
  fields.resize(user_time_field + 4);
  return fields;
}

pid_t process_group_of(int proc, long process) {
  return static_cast<pid_t>(stat_fields(proc, process)[group_field]);
}

std::vector<ProcessTasks> descendants(int proc) {
  std::vector<ProcessTasks> found;
  std::vector<long> ids = own_children(proc);
  for (size_t index = 0; index < ids.size(); ++index) {
    const Fd folder = open_folder(proc, std::to_string(ids[index]) + "/task");
    found.push_back({ids[index], names_in(folder.get())});
    for (const std::string& task : found.back().tasks) {
      for (const long child : numbers_in(read_at(folder.get(), task + "/children").c_str())) {
        // A child whose parent has just ended is listed again, under its new parent.
        if (std::ranges::count(ids, child) == 0) ids.push_back(child);
      }
    }
  }
  return found;
}

bool SparedChild::is_only_child() const {
  std::array<char, 32> text{};
  return id != 0 && ::pread(children.get(), text.data(), text.size() - 1, 0) > 0 &&
         numbers_in(text.data()) == std::vector<long>{id};
}

Reaped end_descendants(int proc, const FilterBypassToken& token, pid_t leader,
                       const SparedChild& spared) {
  // The leader has not been waited for yet, so its number can't have passed to another group.
  if (leader > 1) token.call(SYS_kill, -leader, SIGKILL);
  Reaped total;
  for (int options = WNOHANG;;) {
    int status = 0;
    rusage usage{};
    const pid_t ended = ::wait4(-1, &status, options | __WALL, &usage);
    if (ended < 0) return total;
    if (ended == 0 && spared.is_only_child()) return total;
    options = ended == 0 ? 0 : WNOHANG;
    if (ended == 0) kill_children(proc, token);
    if (ended == 0) continue;
    if (ended == spared.id && WIFSTOPPED(status)) token.call(SYS_kill, ended, SIGKILL);
    if (ended == spared.id) continue;
    if (ended == leader) total.status = status;
    ++total.count;
    total.time += to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
    total.memory = std::max(total.memory, kibibytes(usage.ru_maxrss));
  }
}

}  // namespace nonet::supervisor
