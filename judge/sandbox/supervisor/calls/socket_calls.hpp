#pragma once

#include <map>

#include "judge/sandbox/supervisor/calls/workers.hpp"

namespace nonet::supervisor {

// Unix sockets for one run. A program can reach only sockets in its scratch folder.
//
// The filter can't see an address. So the supervisor makes each socket, keeps a copy of it, and
// binds or connects that copy for the program.
class SocketCalls {
 public:
  static constexpr std::string_view names = "socket socketpair bind connect sendto sendmsg";

  SocketCalls(const BoxContext& box, CallWorkers& workers) : box_(box), workers_(workers) {}

  // Answers one of `names`. If it refuses the call, it returns the name that restrictions.hpp has
  // for the reason.
  std::optional<std::string> answer(NotifiedCall& call);

 private:
  struct Socket {
    Fd copy;
    bool is_datagram = false;
  };

  std::optional<std::string> make(NotifiedCall& call);
  std::optional<std::string> use_address(NotifiedCall& call);

  const BoxContext& box_;
  CallWorkers& workers_;
  std::map<ino_t, Socket> sockets_;
  int count_ = 0;
  // sendmsg on a datagram socket can name any address, so a run may use only one of the two.
  bool has_datagrams_ = false;
  bool has_sent_message_ = false;
};

}  // namespace nonet::supervisor
