#include "judge/sandbox/supervisor/line_feeder.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdio>

namespace nonet::supervisor {
namespace {

// Each line takes about a millisecond. Nobody types more than this, so the rest is given at once.
constexpr int single_line_limit = 1000;

// A process can't be looked at in the middle of its exec. On some systems it never can.
constexpr int failed_look_limit = 1000;

#ifdef SYS_epoll_wait
constexpr std::array epoll_calls{SYS_epoll_pwait, SYS_epoll_wait};
constexpr std::array poll_calls{SYS_ppoll, SYS_pselect6, SYS_poll, SYS_select};
#else
constexpr std::array epoll_calls{SYS_epoll_pwait};
constexpr std::array poll_calls{SYS_ppoll, SYS_pselect6};
#endif

}  // namespace

LineFeeder::LineFeeder(int proc, Fd input) : proc_(proc), input_(std::move(input)) {
  struct stat status {};
  checked(::fstat(pipe_.read.get(), &status), "make the input");
  pipe_inode_ = status.st_ino;
  size_ = ::lseek(input_.get(), 0, SEEK_END);
  ::fcntl(pipe_.write.get(), F_SETFL, O_NONBLOCK);
}

// /proc/TASK/syscall has the call that a task sleeps in, and its arguments; or the word "running".
bool LineFeeder::waits_for_pipe(const std::string& task) {
  const Fd file(::openat(proc_, (task + "/syscall").c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 256> text{};
  if (!file || ::read(file.get(), text.data(), text.size() - 1) < 0) {
    feeds_all_ = feeds_all_ || (!has_seen_a_call_ && ++failed_looks_ > failed_look_limit);
    return false;
  }
  has_seen_a_call_ = true;
  int call = -1;
  unsigned long first = 0;
  if (std::sscanf(text.data(), "%d %lx", &call, &first) != 2) return false;
  const std::string descriptor = std::to_string(first);
  if (call == SYS_read || call == SYS_readv)
    return link_at(proc_, task + "/fd/" + descriptor) ==
           "pipe:[" + std::to_string(pipe_inode_) + "]";
  if (std::ranges::count(epoll_calls, call) > 0) {
    std::snprintf(text.data(), text.size(), " ino:%lx ", static_cast<unsigned long>(pipe_inode_));
    return read_at(proc_, task + "/fdinfo/" + descriptor).find(text.data()) != std::string::npos;
  }
  return std::ranges::count(poll_calls, call) > 0 && first != 0;
}

bool LineFeeder::is_awaited() {
  int unread = 0;
  if (!pipe_.write || feeds_all_ || written_ < due_ ||
      ::ioctl(pipe_.read.get(), FIONREAD, &unread) != 0 || unread > 0) {
    return false;
  }
  return std::ranges::any_of(descendants(proc_), [&](const ProcessTasks& process) {
    return std::ranges::any_of(process.tasks,
                               [&](const auto& task) { return waits_for_pipe(task); });
  });
}

bool LineFeeder::start_line() {
  if (due_ == size_) {
    pipe_.write.reset();
    return false;
  }
  std::array<char, 4096> piece;
  for (bool has_end = false; !has_end && due_ < size_;) {
    const std::string_view text(
        piece.data(),
        checked(::pread(input_.get(), piece.data(), piece.size(), due_), "read the input"));
    has_end = text.find('\n') != std::string::npos;
    due_ += static_cast<off_t>(has_end ? text.find('\n') + 1 : text.size());
  }
  feeds_all_ = ++lines_ == single_line_limit;
  return true;
}

void LineFeeder::write_some() {
  if (feeds_all_) due_ = size_;
  std::array<char, protocol::inline_limit> piece;
  while (written_ < due_) {
    const size_t size = std::min<size_t>(piece.size(), due_ - written_);
    const ssize_t got =
        checked(::pread(input_.get(), piece.data(), size, written_), "read the input");
    const ssize_t sent = ::write(pipe_.write.get(), piece.data(), got);
    if (sent <= 0) return;
    written_ += sent;
  }
  if (feeds_all_) pipe_.write.reset();
}

}  // namespace nonet::supervisor
