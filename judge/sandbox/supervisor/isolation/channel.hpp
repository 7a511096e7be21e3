#pragma once

#include "judge/sandbox/supervisor/isolation/system.hpp"

// The supervisor's end of protocol.hpp.
namespace nonet::supervisor {

// The judge has closed the socket, or died.
struct JudgeGone {};

std::string receive_bytes(size_t size);
void receive_into(int file, std::uint64_t size);
std::array<Fd, 2> receive_streams(const FilterBypassToken& token);
void send_reply(const protocol::RunReply& reply);

template <class Message>
Message receive() {
  const auto size = wire::decode<std::uint64_t>(receive_bytes(sizeof(std::uint64_t)));
  return wire::decode<Message>(receive_bytes(size));
}

// Adds bytes to a payload, and moves it to the spool once it outgrows `inline_limit`. Only one
// payload grows at a time.
void append(protocol::Payload& payload, std::string_view bytes, size_t inline_limit);

}  // namespace nonet::supervisor
