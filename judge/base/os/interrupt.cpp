#include "judge/base/os/interrupt.hpp"

#include <sys/signalfd.h>

#include <algorithm>
#include <csignal>
#include <vector>

#include "judge/base/os/fd.hpp"

namespace nonet {
namespace {

// A signal that was ignored at the start, as under nohup, stays ignored.
sigset_t interrupt_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&signals, number);
  }
  return signals;
}

// Readable while a signal is pending. Nobody reads it, so every thread sees it.
int interrupt_fd() {
  static const Fd fd = [] {
    const sigset_t signals = interrupt_signals();
    return Fd(checked(signalfd(-1, &signals, SFD_CLOEXEC), "watch for signals"));
  }();
  return fd.get();
}

}  // namespace

void defer_interrupts() {
  const sigset_t signals = interrupt_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

void deliver_interrupts() {
  const sigset_t signals = interrupt_signals();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

void forget_interrupts() {
  const sigset_t signals = interrupt_signals();
  const timespec no_wait{};
  while (sigtimedwait(&signals, nullptr, &no_wait) > 0) {
  }
}

void throw_if_interrupted() { wait_for({}, Duration::zero()); }

bool wait_for(std::span<pollfd> events, std::optional<Duration> timeout) {
  std::vector<pollfd> all(events.begin(), events.end());
  all.push_back({interrupt_fd(), POLLIN, 0});
  const Duration span = std::max(timeout.value_or(Duration()), Duration());
  const timespec limit{span.count() / 1'000'000, span.count() % 1'000'000 * 1000};
  int ready = 0;
  do {
    ready = ::ppoll(all.data(), all.size(), timeout ? &limit : nullptr, nullptr);
  } while (ready < 0 && errno == EINTR);
  checked(ready, "wait");
  if (all.back().revents != 0) throw Interrupted();
  std::copy_n(all.begin(), events.size(), events.begin());
  return ready > 0;
}

}  // namespace nonet
