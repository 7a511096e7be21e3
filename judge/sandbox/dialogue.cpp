#include "judge/sandbox/dialogue.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>

#include <ctime>

#include "judge/base/os/interrupt.hpp"
#include "judge/sandbox/cpu_pin.hpp"

namespace nonet::sandbox {
namespace {

using namespace std::chrono_literals;

// How long an interactor has to reject a failed program's last output, once it has read it.
constexpr Duration last_output_grace = 50ms;
// A side that closes its output and is not seen to end in this time has closed it on purpose.
constexpr Duration closing_grace = 250ms;
constexpr Duration closing_tick = 2ms;

Duration thread_time() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return Duration(time.tv_sec * 1'000'000 + time.tv_nsec / 1000);
}

// One side's output on its way to the other. The judge keeps the reader's end open too.
struct RelayedStream {
  RelayedStream() {
    for (const Fd* ours : {&source.read, &sink.write}) {
      checked(::fcntl(ours->get(), F_SETFL, O_NONBLOCK), "prepare a pipe");
      ::fchmod(ours->get(), 0666);  // so that a box's own user can open /dev/stdin
    }
  }

  std::array<pollfd, 2> events() const {
    return {{{pending.empty() ? source.read.get() : -1, POLLIN, 0},
             {pending.empty() ? -1 : sink.write.get(), POLLOUT, 0}}};
  }

  std::string_view take() {
    std::array<char, 1 << 16> buffer;
    const ssize_t got = ::read(source.read.get(), buffer.data(), buffer.size());
    if (got == 0) {
      source.read.reset();
      quiet_since = Clock::now();
    }
    if (got <= 0) return {};
    total.count += got;
    return pending.assign(buffer.data(), got);
  }

  void give() {
    if (pending.empty()) return;
    const ssize_t given = sink.write ? ::write(sink.write.get(), pending.data(), pending.size())
                                     : static_cast<ssize_t>(pending.size());
    if (given > 0) pending.erase(0, given);
  }

  // The writer has closed and all its bytes are passed on, but the reader has no end of file yet.
  bool is_closing() const { return !source.read && pending.empty() && sink.write; }

  bool has_unread_bytes() const {
    int count = 0;
    return ::ioctl(sink.read.get(), FIONREAD, &count) == 0 && count > 0;
  }

  Pipe source = make_pipe();
  Pipe sink = make_pipe();
  std::string pending;
  Bytes total;
  Clock::time_point quiet_since;
};

class Relay {
 public:
  Relay(Box& program, Box& interactor, const DialogueLimits& limits)
      : program_box_(program), interactor_box_(interactor), limits_(limits) {}

  void begin(const DialogueSide& program, const DialogueSide& interactor, int processor) {
    // The interactor gets 240 extra hours, since it waits for the program. step() stops it instead.
    interactor_box_.begin(
        interactor.command, interactor.task,
        {from_program_.sink.read.get(), to_program_.source.write.get(), processor, 240h});
    program_box_.begin(program.command, program.task,
                       {to_program_.sink.read.get(), from_program_.source.write.get(), processor,
                        limits_.extra_wall});
    from_program_.source.write.reset();
    to_program_.source.write.reset();
  }

  Dialogue finish() {
    while (!program_ || !interactor_) step();
    // Its last output may still be in the pipe.
    while (from_program_.source.read && !from_program_.take().empty())
      note('>', from_program_.pending);
    if (from_program_.total > limits_.output_limit) program_->outcome.ending = Ending::output_limit;
    program_->output = Blob(transcript_);
    const Duration others = interactor_->outcome.time + interactor_->outcome.delay;
    return {std::move(*program_), std::move(*interactor_), program_failed_first_, others, lag_};
  }

 private:
  void step() {
    const auto up = from_program_.events();
    const auto down = to_program_.events();
    std::array<pollfd, 6> events{{up[0],
                                  down[0],
                                  {program_ ? -1 : program_box_.descriptor(), POLLIN, 0},
                                  {interactor_ ? -1 : interactor_box_.descriptor(), POLLIN, 0},
                                  up[1],
                                  down[1]}};
    const bool is_closing = from_program_.is_closing() || to_program_.is_closing();
    wait_for(events, is_closing ? std::optional(closing_tick)
                     : program_ ? std::optional(last_output_grace)
                                : std::nullopt);
    if (events[0].revents != 0) note('>', from_program_.take());
    if (events[1].revents != 0) note('<', to_program_.take());
    if (events[2].revents != 0) end_program();
    if (events[3].revents != 0) end_interactor();
    from_program_.give();
    to_program_.give();
    if (from_program_.total > limits_.output_limit) stop_program();
    if (from_program_.is_closing()) close_interactor_input();
    if (to_program_.is_closing() && !is_stopping_program_ &&
        (interactor_ || since(to_program_.quiet_since) > closing_grace)) {
      to_program_.sink.write.reset();
      program_saw_the_end_ = true;
    }
    if (program_ && !interactor_ && !is_stopping_interactor_ &&
        since(program_end_) > limits_.patience) {
      is_stopping_interactor_ = true;
      interactor_box_.stop();
    }
  }

  void end_program() {
    program_ = program_box_.end();
    program_end_ = Clock::now();
    to_program_.sink.write.reset();
  }

  void end_interactor() {
    interactor_ = interactor_box_.end();
    if (program_) lag_ = since(program_end_);
    from_program_.sink.write.reset();
    if (!limits_.accepts(*interactor_)) stop_program();
  }

  void stop_program() {
    if (!program_ && !is_stopping_program_) program_box_.stop();
    is_stopping_program_ = true;
  }

  void close_interactor_input() {
    const bool has_failed = program_ && !program_->outcome.succeeded();
    if (has_failed && from_program_.total.count > 0) {
      if (from_program_.has_unread_bytes()) from_program_.quiet_since = Clock::now();
      if (since(from_program_.quiet_since) < last_output_grace) return;
    }
    if (!program_ && since(from_program_.quiet_since) < closing_grace) return;
    program_failed_first_ = has_failed && !program_saw_the_end_;
    from_program_.sink.write.reset();
  }

  void note(char mark, std::string_view bytes) {
    for (const char byte : bytes) {
      if (transcript_.size() >= limits_.transcript_limit) return;
      const bool is_mid_line = !transcript_.empty() && transcript_.back() != '\n';
      if (is_mid_line && mark != last_mark_) transcript_ += '\n';
      if (!is_mid_line || mark != last_mark_) transcript_ += {mark, ' '};
      last_mark_ = mark;
      transcript_ += byte;
    }
  }

  Box& program_box_;
  Box& interactor_box_;
  const DialogueLimits& limits_;
  RelayedStream from_program_;  // from the program
  RelayedStream to_program_;    // to it
  std::optional<Run> program_;
  std::optional<Run> interactor_;
  Clock::time_point program_end_;
  Duration lag_{};
  bool is_stopping_program_ = false;
  bool is_stopping_interactor_ = false;
  bool program_saw_the_end_ = false;
  bool program_failed_first_ = false;
  std::string transcript_;
  char last_mark_ = 0;
};

}  // namespace

Dialogue converse(Sandbox& sandbox, const DialogueSide& program, const DialogueSide& interactor,
                  const DialogueLimits& limits) {
  const CpuPin cpu_pin(sandbox);
  const Duration before = thread_time();
  Relay relay(program.box, interactor.box, limits);
  relay.begin(program, interactor, cpu_pin.processor());
  Dialogue dialogue = relay.finish();
  dialogue.others_time += thread_time() - before;
  return dialogue;
}

}  // namespace nonet::sandbox
