#include "judge/sandbox/supervisor/isolation/channel.hpp"

namespace nonet::supervisor {

std::string receive_bytes(size_t size) {
  std::string bytes(size, '\0');
  for (size_t done = 0; done < size;) {
    const ssize_t got = ::read(protocol::socket_fd, bytes.data() + done, size - done);
    if (got <= 0) throw JudgeGone();
    done += got;
  }
  return bytes;
}

void receive_into(int file, std::uint64_t size) {
  while (size > 0) {
    const std::string piece = receive_bytes(std::min<std::uint64_t>(size, protocol::inline_limit));
    write_all(file, piece, "copy a file into the box");
    size -= piece.size();
  }
}

std::array<Fd, 2> receive_streams(const FilterBypassToken& token) {
  protocol::DescriptorMessage<2> message;
  if (token.call(SYS_recvmsg, protocol::socket_fd, address(&message.header), MSG_CMSG_CLOEXEC) !=
      1) {
    throw JudgeGone();
  }
  const auto streams = message.get();
  return {Fd(streams[0]), Fd(streams[1])};
}

void send_reply(const protocol::RunReply& reply) {
  try {
    write_all(protocol::socket_fd, protocol::framed(reply), "reply");
  } catch (const JudgeError&) {
    throw JudgeGone();
  }
}

void append(protocol::Payload& payload, std::string_view bytes, size_t inline_limit) {
  payload.bytes += bytes;
  if (payload.size == 0) {
    if (payload.bytes.size() <= inline_limit) return;
    payload.offset = checked(::lseek(protocol::spool_fd, 0, SEEK_END), "seek in the spool");
  }
  write_all(protocol::spool_fd, payload.bytes, "keep a program's output in the temporary folder");
  payload.size += payload.bytes.size();
  payload.bytes.clear();
}

}  // namespace nonet::supervisor
