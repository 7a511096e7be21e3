#include "judge/grading/execution/refusal.hpp"

#include <fmt/format.h>

#include "judge/sandbox/restrictions.hpp"

namespace nonet::grading {
namespace {

std::optional<SandboxRefusal> refusal_of_call(const std::string& call,
                                              std::span<const sandbox::Restriction> restrictions) {
  for (const auto& [calls, what, instead] : restrictions) {
    if (!sandbox::is_listed(call, calls)) continue;
    return SandboxRefusal{fmt::format("the sandbox does not allow {} ({})", what, call),
                          instead.empty() ? "" : fmt::format("You can use {}.", instead)};
  }
  return std::nullopt;
}

// The kernel refuses this without asking the supervisor, so only the program's own error shows it.
bool wrote_beside_itself(std::string_view errors) {
  return std::ranges::any_of(split_lines(errors), [](std::string_view line) {
    return has_text(line, "/program/") &&
           (has_text(line, "Read-only file system") || has_text(line, "Permission denied"));
  });
}

}  // namespace

std::optional<SandboxRefusal> refusal_in(const sandbox::Run& run, int process_limit) {
  const sandbox::Outcome& outcome = run.outcome;
  if (outcome.reached_process_limit) {
    // A right program may start hundreds of threads. Hundreds of processes are an endless fork.
    return SandboxRefusal{fmt::format("it had more than {} processes and threads", process_limit),
                          "Start fewer of them at one time.",
                          outcome.most_processes <= process_limit / 2};
  }
  if (!outcome.refused_call.empty()) {
    const auto refusal = refusal_of_call(outcome.refused_call, sandbox::always_refused);
    return refusal ? refusal : refusal_of_call(outcome.refused_call, sandbox::sometimes_refused);
  }
  if (!wrote_beside_itself(run.errors)) return std::nullopt;
  return SandboxRefusal{"the sandbox does not allow writing in the program's own folder",
                        "You can write in the current folder."};
}

}  // namespace nonet::grading
