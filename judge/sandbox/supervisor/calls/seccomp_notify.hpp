#pragma once

#include "judge/sandbox/supervisor/calls/socket_calls.hpp"

namespace nonet::supervisor {

// For one run, answers the system calls that the seccomp filter can't decide alone.
class SeccompNotifyHandler {
 public:
  explicit SeccompNotifyHandler(const BoxContext& box)
      : box_(box), workers_(box), sockets_(box, workers_) {}

  // Answers one waiting call.
  void answer();

  void reap_workers() { workers_.reap(); }

  // Shared anonymous memory stays allocated after it leaves every process's resident set, so it is
  // charged in full when it is mapped.
  Bytes shared_memory() const { return shared_memory_; }
  Bytes largest_request() const { return largest_request_; }
  const std::string& refused_call() const { return refused_call_; }

 private:
  void note_mapping(const NotifiedCall& call);
  void note_refusal(const std::string& call);

  const BoxContext& box_;
  CallWorkers workers_;
  SocketCalls sockets_;
  Bytes shared_memory_;
  Bytes largest_request_;
  std::string refused_call_;
};

}  // namespace nonet::supervisor
