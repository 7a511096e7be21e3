#include "judge/sandbox/supervisor/calls/socket_calls.hpp"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <cstddef>

#include "judge/sandbox/restrictions.hpp"
#include "judge/sandbox/supervisor/calls/box_paths.hpp"

namespace nonet::supervisor {
namespace {

constexpr int type_flags = SOCK_CLOEXEC | SOCK_NONBLOCK;
constexpr size_t path_offset = offsetof(sockaddr_un, sun_path);
constexpr size_t path_size = sizeof(sockaddr_un) - path_offset;
constexpr size_t datagram_limit = 256 << 10;

sockaddr_un address_of(const std::string& path) {
  sockaddr_un place{AF_UNIX};
  path.copy(place.sun_path, path_size - 1);
  return place;
}

// `name` is the program's sun_path. The host has abstract names too, so those become files.
std::string path_for(const BoxContext& box, const NotifiedCall& call, const std::string& name) {
  if (name.empty() || name[0] == '\0') {
    return box.folders.scratch_path + "/.socket-" + std::to_string(std::hash<std::string>()(name));
  }
  const std::string path = name.substr(0, name.find('\0'));
  return redirected(box, call, path).value_or(path);
}

long bind_to(const BoxContext& box, int socket, std::string path) {
  // The scratch folder's own path can be too long for a socket's name.
  if (path.size() >= path_size && is_at_or_below(path, box.folders.scratch_path)) {
    if (::fchdir(box.folders.scratch.get()) != 0) return -1;
    path.erase(0, box.folders.scratch_path.size() + 1);
  }
  const sockaddr_un place = address_of(path);
  return box.token.call(SYS_bind, socket, address(&place), sizeof place);
}

long connect_or_send(const BoxContext& box, NotifiedCall& call, int socket,
                     const std::string& path) {
  const ScratchFile peer(box, AT_FDCWD, path);
  if (!peer) return -1;
  sockaddr_un place = address_of(peer.path());
  if (call.number() == SYS_connect)
    return box.token.call(SYS_connect, socket, address(&place), sizeof place);
  std::string bytes = call.read(call.argument(1), std::min(call.argument(2), datagram_limit));
  iovec data{bytes.data(), bytes.size()};
  const msghdr message{&place, sizeof place, &data, 1};
  return box.token.call(SYS_sendmsg, socket, address(&message),
                        call.int_argument(3) | MSG_NOSIGNAL);
}

}  // namespace

std::optional<std::string> SocketCalls::answer(NotifiedCall& call) {
  if (call.number() == SYS_socket || call.number() == SYS_socketpair) return make(call);
  if (call.number() != SYS_sendmsg) return use_address(call);
  if (has_datagrams_) {
    call.fail(EACCES);
    return "sendmsg";
  }
  has_sent_message_ = true;
  call.proceed();
  return std::nullopt;
}

// Runtimes make a network socket just to see whether they can. They get a Unix socket, so that the
// refusal comes, and is named, only when a program gives a network address.
std::optional<std::string> SocketCalls::make(NotifiedCall& call) {
  const int family = call.int_argument(0);
  const bool is_pair = call.number() == SYS_socketpair;
  if (family != AF_UNIX && (is_pair || (family != AF_INET && family != AF_INET6))) {
    call.fail(EACCES);
    return std::nullopt;
  }
  const int flags = call.int_argument(1) & type_flags;
  const int type = family == AF_UNIX ? call.int_argument(1) & ~type_flags : SOCK_STREAM;
  const bool is_datagram = type != SOCK_STREAM && type != SOCK_SEQPACKET;
  if (is_datagram && has_sent_message_) {
    call.fail(EACCES);
    return "sendmsg";
  }
  has_datagrams_ |= is_datagram;
  count_ = std::min(count_ + (is_pair ? 2 : 1), sandbox::socket_limit + 1);
  if (count_ > sandbox::socket_limit) {
    call.fail(EMFILE);
    return call.name();
  }
  if (is_pair) {
    call.proceed();
    return std::nullopt;
  }
  Fd socket(box_.token.call(SYS_socket, AF_UNIX, type | flags | SOCK_CLOEXEC));
  call.answer_with_file(socket, (flags & SOCK_CLOEXEC) != 0);
  struct stat status {};
  if (::fstat(socket.get(), &status) == 0)
    sockets_.emplace(status.st_ino, Socket{std::move(socket), is_datagram});
  return std::nullopt;
}

std::optional<std::string> SocketCalls::use_address(NotifiedCall& call) {
  const int at = call.number() == SYS_sendto ? 4 : 1;
  const std::string given = call.read(
      call.argument(at), std::min<size_t>(call.int_argument(at + 1), sizeof(sockaddr_un)));
  sockaddr_un place{};
  given.copy(reinterpret_cast<char*>(&place), sizeof place);
  if (place.sun_family == AF_INET || place.sun_family == AF_INET6) {
    call.fail(EACCES);
    return call.name();
  }
  struct stat status {};
  ::fstatat(box_.folders.proc.get(), call.link_for(call.int_argument(0)).c_str(), &status, 0);
  const auto found = sockets_.find(status.st_ino);
  if (found == sockets_.end() || place.sun_family != AF_UNIX || given.size() < path_offset) {
    call.fail(EINVAL);
    return std::nullopt;
  }
  const std::string path = path_for(box_, call, given.substr(path_offset));
  const int socket = found->second.copy.get();
  const auto job = [&] {
    const long result = call.number() == SYS_bind ? bind_to(box_, socket, path)
                                                  : connect_or_send(box_, call, socket, path);
    call.answer(result);
    return result >= 0;
  };
  // While there is a copy of a stream, its peer does not see the program close it.
  workers_.start(call, job, [this, key = found->first, keeps = found->second.is_datagram] {
    if (!keeps) sockets_.erase(key);
  });
  return std::nullopt;
}

}  // namespace nonet::supervisor
