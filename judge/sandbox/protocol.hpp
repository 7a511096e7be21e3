#pragma once

// What the judge and a box's supervisor say to each other, over the supervisor's standard input:
//
//   judge       BoxSetup, then the bytes of each file
//   supervisor  RunReply, with no runs
//   judge       RunRequest, then the bytes of a large task   } any number
//   supervisor  RunReply                                     } of times
//
// A connected request has one task, and is followed by a byte that carries two descriptors: the
// program's standard input and output. A request with no tasks stops the run under way, if there
// still is one, and gets no reply.
//
// The judge ends the box by closing the socket, which also happens if the judge is killed. Output
// too large for a message goes to the spool, a nameless file that both sides hold.

#include <sys/socket.h>

#include <array>
#include <string>
#include <vector>

#include "judge/base/formats/wire.hpp"
#include "judge/sandbox/limits.hpp"

namespace nonet::sandbox::protocol {

constexpr std::string_view scratch_prefix = "../tmp/";

constexpr int socket_fd = 0;
constexpr int spool_fd = 3;

// The most that travels inside a message for one input or output. It keeps the supervisor small,
// which matters because a child's peak memory starts from its parent's.
constexpr size_t inline_limit = 64 << 10;

struct FileHeader {
  std::string name;
  std::uint64_t size = 0;
};

struct BoxSetup {
  Mode mode = Mode::namespaces;
  Limits limits;
  std::vector<FileHeader> files;
  std::vector<std::string> host_paths;
  std::string shared_folder;
  std::string temporary_folder;
  bool random_addresses = false;
  bool needs_proc = false;
  bool redirects_paths = false;
  bool leaves_root = false;  // give up root even without isolation
};

// A file's bytes or, if `size` is not 0, the number of them that follow the request.
struct InputFile {
  std::string name;
  std::string bytes;
  std::uint64_t size = 0;
};

struct TaskMessage {
  std::vector<std::string> arguments;
  std::vector<InputFile> files;
  InputFile input;
  std::vector<std::string> wanted;
};

struct RunRequest {
  std::vector<std::string> command;
  std::vector<std::string> environment;
  bool builds = false;
  std::string folder;
  std::vector<TaskMessage> tasks;  // one run each
  bool is_connected = false;
  std::optional<int> processor;  // for a connected run to stay on
  Duration extra_wall{};
  std::optional<ForkPoint> fork_point;
  bool feeds_lines = false;
};

// Bytes in the message itself or, if `size` is not 0, in the spool.
struct Payload {
  std::string name;
  std::string bytes;
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
};

struct RunReport {
  Outcome outcome;
  Payload output;
  std::string errors;
  std::vector<Payload> files;
};

struct RunReply {
  std::string failure;  // the sandbox's own, never the program's
  std::vector<RunReport> runs;
  bool has_listener = true;  // in the first reply: see Sandbox::has_listener()
};

// A byte that carries standard streams. It points into itself.
template <size_t count>
struct DescriptorMessage {
  using Streams = std::array<int, count>;

  DescriptorMessage() = default;
  DescriptorMessage(const DescriptorMessage&) = delete;

  void set(const Streams& streams) {
    const cmsghdr start{CMSG_LEN(sizeof streams), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(control.data(), &start, sizeof start);
    std::memcpy(control.data() + CMSG_LEN(0), streams.data(), sizeof streams);
  }

  Streams get() const {
    wire::require(header.msg_controllen == control.size() && (header.msg_flags & MSG_CTRUNC) == 0);
    Streams streams{};
    std::memcpy(streams.data(), control.data() + CMSG_LEN(0), sizeof streams);
    return streams;
  }

  char byte = 0;
  iovec data{&byte, 1};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Streams))> control{};
  msghdr header{nullptr, 0, &data, 1, control.data(), control.size(), 0};
};

// A message is its length, then its wire form.
template <class Message>
std::string framed(const Message& message) {
  return wire::encode(wire::encode(message));
}

}  // namespace nonet::sandbox::protocol
