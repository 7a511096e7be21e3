#pragma once

#include <linux/seccomp.h>

#include "judge/sandbox/supervisor/box_folders.hpp"

namespace nonet::supervisor {

// For one run, decides the rare system calls that the seccomp filter can't decide alone. It looks
// only at a call's registers, which the program can't change after the fact.
class SeccompNotifyHandler {
 public:
  SeccompNotifyHandler(int listener, const BoxFolders& folders, const FilterBypassToken& token,
                       pid_t group)
      : listener_(listener), folders_(folders), token_(token), group_(group) {}

  // Answers one waiting call.
  void answer();

  // Shared anonymous memory stays allocated after it leaves every process's resident set, so it is
  // charged in full when it is mapped.
  Bytes shared_memory() const { return shared_memory_; }
  Bytes largest_request() const { return largest_request_; }

 private:
  bool is_in_the_run(int target) const;
  void supply_nameless_file(const seccomp_notif& question, seccomp_notif_resp& reply) const;

  int listener_;
  const BoxFolders& folders_;
  const FilterBypassToken& token_;
  pid_t group_;
  Bytes shared_memory_;
  Bytes largest_request_;
  int socket_pairs_ = 0;
};

}  // namespace nonet::supervisor
