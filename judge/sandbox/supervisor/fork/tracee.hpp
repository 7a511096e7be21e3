#pragma once

#include <sys/ptrace.h>
#include <sys/user.h>

#include <functional>

#include "judge/sandbox/supervisor/isolation/system.hpp"

namespace nonet::supervisor {

// A fork server can't be made, or has stopped working. The case must be run cold.
struct ForkFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct SystemCall {
  long number = 0;
  std::array<long, 6> arguments{};
};

// A child that asked to be traced, and then started a program. It runs only when it is told to.
// Every method throws ForkFailure if the child ends or gets a signal. Only x86-64 is supported.
class Tracee {
 public:
  // `pause` is called whenever the child has not stopped yet. It waits a little, or throws.
  Tracee(const FilterBypassToken& token, pid_t pid, std::function<void()> pause);

  // Runs the child until it is about to make a system call.
  SystemCall next_call();

  // Makes the child do `call` first. It is then about to make its own call again.
  long inject(const SystemCall& call);

  void write(long place, std::string_view bytes) const;

  // The address of the instruction that makes the call.
  long call_address() const;

  // Drops the call, and lets the child run freely from `place`. A signal stops it for good.
  void release_at(long place);

 private:
  void request(int what, long place, long data) const;
  int next_stop();
  void run_to_call_stop();

  const FilterBypassToken& token_;
  pid_t pid_;
  std::function<void()> pause_;
  bool is_in_call_ = false;
  user_regs_struct registers_{};  // at the start of the call
};

}  // namespace nonet::supervisor
