#include "judge/sandbox/supervisor/seccomp_notify.hpp"

#include <sys/ioctl.h>
#include <sys/mman.h>

#include "judge/sandbox/supervisor/usage_sampler.hpp"

namespace nonet::supervisor {
namespace {

constexpr int socket_pair_limit = 32;  // each can hold a few hundred KiB of the kernel's memory

}  // namespace

// A run is one process group, which nothing in it can leave.
bool SeccompNotifyHandler::is_in_the_run(int target) const {
  if (target == 0 || target == -group_) return true;
  return target > 0 && process_group_of(folders_.proc.get(), target) == group_;
}

// The file is made in the scratch folder, whichever folder was named.
void SeccompNotifyHandler::supply_nameless_file(const seccomp_notif& question,
                                                seccomp_notif_resp& reply) const {
  const auto flags = static_cast<int>(question.data.args[question.data.nr == SYS_openat ? 2 : 1]);
  const Fd file(token_.call(SYS_openat, folders_.scratch.get(), address("."),
                            O_TMPFILE | O_CLOEXEC | (flags & (O_ACCMODE | O_APPEND | O_EXCL)),
                            0600));
  seccomp_notif_addfd add_fd_request{question.id, 0, static_cast<unsigned>(file.get()), 0,
                                     static_cast<unsigned>(flags & O_CLOEXEC)};
  reply.flags = 0;
  reply.val =
      file ? token_.call(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_ADDFD, address(&add_fd_request))
           : -1;
  if (reply.val < 0) reply = {question.id, 0, -errno, 0};
}

void SeccompNotifyHandler::answer() {
  seccomp_notif question{};
  if (token_.call(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_RECV, address(&question)) != 0) return;
  const auto& arguments = question.data.args;
  seccomp_notif_resp reply{question.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  const auto refuse = [&](int error) { reply = {question.id, 0, -error, 0}; };
  if (question.data.nr == SYS_mmap) {
    const Bytes size{std::min<std::uint64_t>(arguments[1], 1ULL << 60)};
    if ((arguments[3] & MAP_SHARED) != 0) {
      shared_memory_ = std::min(shared_memory_ + size, Bytes{1ULL << 60});
    } else if ((arguments[2] & PROT_WRITE) != 0) {
      largest_request_ = std::max(largest_request_, size);
    }
  } else if (question.data.nr == SYS_socketpair) {
    if (++socket_pairs_ > socket_pair_limit) refuse(EMFILE);
  } else if (question.data.nr == SYS_kill || question.data.nr == SYS_tkill ||
             question.data.nr == SYS_tgkill) {
    if (!is_in_the_run(static_cast<int>(arguments[0]))) refuse(EPERM);
  } else {
    supply_nameless_file(question, reply);
  }
  token_.call(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_SEND, address(&reply));
}

}  // namespace nonet::supervisor
