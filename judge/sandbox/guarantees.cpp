#include "judge/sandbox/guarantees.hpp"

#include "judge/sandbox/box.hpp"

namespace nonet::sandbox {

std::optional<Mode> mode_named(std::string_view name) {
  for (const Mode mode : {Mode::namespaces, Mode::landlock, Mode::none}) {
    if (to_text(mode) == name) return mode;
  }
  return std::nullopt;
}

Guarantees guarantees(Mode mode, bool has_listener) {
  Guarantees result{{"limits on CPU time, wall time, resident memory and output",
                     "a fixed environment, and an empty scratch folder for each case"}};
  if (mode == Mode::none) {
    result.not_enforced = {
        "programs can read and change all your files, the expected answers among them",
        "programs can use the network, and can signal or outlive the judge"};
    return result;
  }
  result.enforced.insert(
      result.enforced.end(),
      {"no network", "no reading of host files but the toolchain",
       "no writing outside the scratch folder", "no signalling or tracing of other processes",
       "no process outlives its case, or the judge"});
  if (mode == Mode::namespaces) {
    result.enforced.insert(result.enforced.end(),
                           {"exact limits on processes and scratch space",
                            "process ids that say nothing of the case (from Linux 5.9)"});
  } else {
    result.not_enforced = {
        "a program can learn whether a host path exists, and its size and times",
        "process ids are the host's, so a program can guess how many cases ran before",
        "processes and scratch space are checked every 10 ms, so they can overshoot briefly",
        "a deleted scratch file that is mapped but not open is not counted as scratch space"};
  }
  if (!has_listener) result.not_enforced.emplace_back(without_listener);
  if (!has_listener && mode == Mode::landlock) {
    result.not_enforced.emplace_back(
        "for the same reason, /tmp, /dev/shm, tmpfile(), chmod and process groups do not work");
  }
  return result;
}

}  // namespace nonet::sandbox
