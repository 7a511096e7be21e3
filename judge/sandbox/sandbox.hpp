#pragma once

#include <map>
#include <mutex>

#include "judge/base/os/process.hpp"
#include "judge/base/text/text.hpp"
#include "judge/sandbox/limits.hpp"

namespace nonet::sandbox {

using nonet::to_text;

// The host's programs and libraries, which every box can read.
Words system_paths();

std::string to_text(Mode mode);

// Makes boxes of one mode. It must outlive them. Safe to share between threads.
class Sandbox {
 public:
  // Tries `wanted`, or else the strongest mode that works; never `none` unless it is wanted.
  // Throws JudgeError, with the reasons, if no box can be made.
  // With `leaves_root`, even a box without isolation gives up root, as the others always do.
  explicit Sandbox(std::optional<Mode> wanted, bool leaves_root = false);

  Mode mode() const { return mode_; }

  // False if the host has taken the kernel's one seccomp listener, as WSL's mirrored networking
  // does. The calls that the supervisor would examine then get a fixed answer.
  bool has_listener() const { return has_listener_; }

  // Whether BoxSpec::redirects_paths changes anything.
  bool can_redirect_paths() const { return mode_ == Mode::landlock && has_listener_; }

  // Why a stronger mode could not be used, or "".
  const std::string& fallback_reason() const { return fallback_reason_; }

 private:
  friend class Box;
  friend class CpuPin;

  void probe();
  void retire(Child supervisor);

  Mode mode_ = Mode::namespaces;
  bool leaves_root_ = false;
  bool has_listener_ = true;
  std::string fallback_reason_;
  Fd supervisor_program_;
  std::mutex mutex_;
  std::vector<Child> retiring_;  // supervisors still exiting, since removing namespaces is slow
  std::map<int, int> pins_;      // how many dialogues each processor has
};

}  // namespace nonet::sandbox
