#include "judge/sandbox/supervisor/fork/tracee.hpp"

#include <sys/wait.h>

#include <csignal>

namespace nonet::supervisor {

#ifdef __x86_64__

Tracee::Tracee(const FilterBypassToken& token, pid_t pid, std::function<void()> pause)
    : token_(token), pid_(pid), pause_(std::move(pause)) {
  if (next_stop() != SIGTRAP) throw ForkFailure("it gets a signal as it starts");
  request(PTRACE_SETOPTIONS, 0, PTRACE_O_EXITKILL | PTRACE_O_TRACESYSGOOD);
}

void Tracee::request(int what, long place, long data) const {
  if (token_.call(SYS_ptrace, what, pid_, place, data) != 0)
    throw ForkFailure("this machine does not let Nonet trace it");
}

int Tracee::next_stop() {
  int status = 0;
  while (::waitpid(pid_, &status, WNOHANG) == 0) pause_();
  if (!WIFSTOPPED(status)) throw ForkFailure("it ends before it can be copied");
  return WSTOPSIG(status);
}

void Tracee::run_to_call_stop() {
  request(PTRACE_SYSCALL, 0, 0);
  if (next_stop() != (SIGTRAP | 0x80)) throw ForkFailure("it gets a signal as it starts");
  is_in_call_ = !is_in_call_;
}

SystemCall Tracee::next_call() {
  if (is_in_call_) run_to_call_stop();
  run_to_call_stop();
  request(PTRACE_GETREGS, 0, address(&registers_));
  const auto& now = registers_;
  const auto value = [](unsigned long long bits) { return static_cast<long>(bits); };
  return {value(now.orig_rax),
          {value(now.rdi), value(now.rsi), value(now.rdx), value(now.r10), value(now.r8),
           value(now.r9)}};
}

long Tracee::inject(const SystemCall& call) {
  user_regs_struct changed = registers_;
  changed.orig_rax = call.number;
  const std::array places{&changed.rdi, &changed.rsi, &changed.rdx,
                          &changed.r10, &changed.r8,  &changed.r9};
  for (size_t at = 0; at < places.size(); ++at) *places.at(at) = call.arguments.at(at);
  request(PTRACE_SETREGS, 0, address(&changed));
  run_to_call_stop();
  request(PTRACE_GETREGS, 0, address(&changed));
  const auto result = static_cast<long>(changed.rax);

  // The program's registers come back before it runs, so it never sees the injected arguments.
  changed = registers_;
  changed.rip = call_address();
  changed.rax = registers_.orig_rax;
  request(PTRACE_SETREGS, 0, address(&changed));
  run_to_call_stop();
  return result;
}

void Tracee::write(long place, std::string_view bytes) const {
  for (size_t at = 0; at < bytes.size(); at += sizeof(long)) {
    long word = 0;
    std::memcpy(&word, bytes.data() + at, std::min(sizeof word, bytes.size() - at));
    request(PTRACE_POKEDATA, place + static_cast<long>(at), word);
  }
}

long Tracee::call_address() const {
  constexpr long instruction_size = 2;
  return static_cast<long>(registers_.rip) - instruction_size;
}

void Tracee::release_at(long place) {
  user_regs_struct changed = registers_;
  changed.orig_rax = SYS_getpid;
  changed.rip = place;
  request(PTRACE_SETREGS, 0, address(&changed));
  request(PTRACE_CONT, 0, 0);
}

#else

Tracee::Tracee(const FilterBypassToken& token, pid_t pid, std::function<void()> pause)
    : token_(token), pid_(pid), pause_(std::move(pause)) {
  throw ForkFailure("a program can be copied only on x86-64");
}

// The constructor throws, so these are never called.
SystemCall Tracee::next_call() { std::abort(); }
long Tracee::inject(const SystemCall& /*call*/) { std::abort(); }
void Tracee::write(long /*place*/, std::string_view /*bytes*/) const { std::abort(); }
long Tracee::call_address() const { std::abort(); }
void Tracee::release_at(long /*place*/) { std::abort(); }

#endif

}  // namespace nonet::supervisor
