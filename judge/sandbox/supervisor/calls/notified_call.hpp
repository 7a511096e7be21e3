#pragma once

#include <linux/seccomp.h>

#include "judge/sandbox/supervisor/isolation/box_context.hpp"

namespace nonet::supervisor {

// A system call that the filter has paused, and that waits for the supervisor's answer.
//
// Another thread can change the caller's memory and descriptors at any time. So nothing that is
// read from them may be the reason to let a dangerous call proceed. The supervisor makes such a
// call itself, on its own copy.
class NotifiedCall {
 public:
  // Takes the next one; nothing if its caller has gone.
  static std::optional<NotifiedCall> receive(const BoxContext& box);

  long number() const { return question_.data.nr; }
  std::string name() const;
  std::uint64_t argument(int index) const { return question_.data.args[index]; }
  int int_argument(int index) const { return static_cast<int>(argument(index)); }

  // The caller's folder in /proc, and the link there for a descriptor or for AT_FDCWD.
  std::string caller() const { return std::to_string(question_.pid); }
  std::string link_for(int descriptor) const;

  // The caller's memory. A read ends early where the memory does.
  std::string read(std::uint64_t address, size_t size);
  std::string read_path(int argument_index);
  bool write(std::uint64_t address, std::string_view bytes);

  // Exactly one of these ends the call.
  void proceed() const;
  void fail(int error) const;
  void answer(long result) const;  // as from a call of our own: a negative one means errno
  void answer_with_file(const Fd& file, bool closes_on_exec) const;

 private:
  NotifiedCall(const BoxContext& box, const seccomp_notif& question)
      : box_(box), question_(question) {}

  int memory();
  void send(seccomp_notif_resp reply) const;

  const BoxContext& box_;
  seccomp_notif question_;
  Fd memory_;
};

}  // namespace nonet::supervisor
