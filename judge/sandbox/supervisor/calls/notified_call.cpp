#include "judge/sandbox/supervisor/calls/notified_call.hpp"

#include <sys/ioctl.h>

#include <climits>
#include <cstdlib>
#include <memory>

#include <seccomp.h>

namespace nonet::supervisor {

std::optional<NotifiedCall> NotifiedCall::receive(const BoxContext& box) {
  seccomp_notif question{};
  if (box.token.call(SYS_ioctl, box.listener, SECCOMP_IOCTL_NOTIF_RECV, address(&question)) != 0)
    return std::nullopt;
  return NotifiedCall(box, question);
}

std::string NotifiedCall::name() const {
  const std::unique_ptr<char, void (*)(void*)> text(
      seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, question_.data.nr), std::free);
  return text ? text.get() : "";
}

std::string NotifiedCall::link_for(int descriptor) const {
  return caller() + (descriptor == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(descriptor));
}

int NotifiedCall::memory() {
  if (memory_) return memory_.get();
  memory_ = Fd(::openat(box_.folders.proc.get(), (caller() + "/mem").c_str(), O_RDWR | O_CLOEXEC));
  // If the caller has ended, its id may be another process's by now.
  if (box_.token.call(SYS_ioctl, box_.listener, SECCOMP_IOCTL_NOTIF_ID_VALID,
                      address(&question_.id)) != 0) {
    memory_.reset();
  }
  return memory_.get();
}

std::string NotifiedCall::read(std::uint64_t address, size_t size) {
  std::string bytes(size, '\0');
  const ssize_t got = ::pread(memory(), bytes.data(), size, static_cast<off_t>(address));
  bytes.resize(std::max<ssize_t>(got, 0));
  return bytes;
}

std::string NotifiedCall::read_path(int argument_index) {
  const std::string bytes = read(argument(argument_index), PATH_MAX);
  return bytes.substr(0, bytes.find('\0'));
}

bool NotifiedCall::write(std::uint64_t address, std::string_view bytes) {
  return ::pwrite(memory(), bytes.data(), bytes.size(), static_cast<off_t>(address)) ==
         std::ssize(bytes);
}

void NotifiedCall::send(seccomp_notif_resp reply) const {
  reply.id = question_.id;
  box_.token.call(SYS_ioctl, box_.listener, SECCOMP_IOCTL_NOTIF_SEND, address(&reply));
}

void NotifiedCall::proceed() const { send({.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE}); }

void NotifiedCall::fail(int error) const { send({.error = -error}); }

void NotifiedCall::answer(long result) const {
  if (result < 0) return fail(errno);
  send({.val = result});
}

void NotifiedCall::answer_with_file(const Fd& file, bool closes_on_exec) const {
  if (!file) return fail(errno);
  const seccomp_notif_addfd request{question_.id, 0, static_cast<unsigned>(file.get()), 0,
                                    closes_on_exec ? O_CLOEXEC : 0U};
  answer(box_.token.call(SYS_ioctl, box_.listener, SECCOMP_IOCTL_NOTIF_ADDFD, address(&request)));
}

}  // namespace nonet::supervisor
