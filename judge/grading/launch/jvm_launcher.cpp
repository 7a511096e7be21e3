#include "judge/grading/launch/jvm_launcher.hpp"

#include "judge/base/os/interrupt.hpp"

namespace nonet::grading {
namespace {

constexpr std::uint32_t reply_magic = 0x4e6f6e39;
constexpr std::uint32_t highest_status = 255;
constexpr std::chrono::milliseconds batch_interval{50};
constexpr std::chrono::seconds jvm_start_allowance{5};

// Compiled library code makes a warm case quicker than a cold one. So a warm time is trusted only
// if it is this many times less than the limit.
constexpr int time_margin = 20;

struct JvmFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void append_number(std::string& message, std::uint64_t number) {
  for (const int shift : {24, 16, 8, 0}) message += static_cast<char>(number >> shift);
}

void append_text(std::string& message, std::string_view text) {
  append_number(message, text.size());
  message += text;
}

}  // namespace

// A running JVM. Every method throws JvmFailure if it ends, is late, or breaks the protocol.
class JvmLauncher::Connection {
 public:
  Connection(sandbox::Sandbox& sandbox, const sandbox::BoxSpec& spec,
             const sandbox::Command& command)
      : box_(sandbox, spec) {
    checked(::fcntl(requests_.write.get(), F_SETFL, O_NONBLOCK), "prepare a pipe");
    // The judge keeps the JVM's ends open too, so that it never gets a broken pipe.
    box_.begin(command, {}, {requests_.read.get(), replies_.write.get()});
  }

  void send(std::string_view bytes, Duration patience) {
    deadline_ = Clock::now() + patience;
    while (!bytes.empty()) {
      const ssize_t sent = ::write(requests_.write.get(), bytes.data(), bytes.size());
      if (sent > 0) bytes.remove_prefix(sent);
      if (!bytes.empty()) wait_until_ready(requests_.write, POLLOUT);
    }
  }

  std::uint32_t number() {
    std::uint32_t value = 0;
    for (const unsigned char byte : take(4)) value = value << 8 | byte;
    return value;
  }

  std::string text() {
    const std::uint32_t size = number();
    if (size > data_limit.count) throw JvmFailure("its warm runtime failed");
    return take(size);
  }

 private:
  void wait_until_ready(const Fd& pipe, short event) {
    std::array<pollfd, 2> events{{{pipe.get(), event, 0}, {box_.descriptor(), POLLIN, 0}}};
    const auto left = std::chrono::duration_cast<Duration>(deadline_ - Clock::now());
    if (!wait_for(events, std::max(left, Duration())))
      throw JvmFailure("its cases take too long to trust a warm time");
    if (events[1].revents != 0) throw JvmFailure("it needs much memory or a deep stack");
  }

  std::string take(size_t size) {
    while (received_.size() < size) {
      wait_until_ready(replies_.read, POLLIN);
      std::array<char, 1 << 16> buffer;
      const ssize_t got = ::read(replies_.read.get(), buffer.data(), buffer.size());
      received_.append(buffer.data(), checked(got, "read a pipe"));
    }
    std::string bytes = received_.substr(0, size);
    received_.erase(0, size);
    return bytes;
  }

  sandbox::Box box_;
  Pipe requests_ = make_pipe();
  Pipe replies_ = make_pipe();
  std::string received_;
  Clock::time_point deadline_;
};

// The box's clocks run for all the cases together, so the judge times each case itself.
JvmLauncher::JvmLauncher(sandbox::Sandbox& sandbox, const sandbox::BoxSpec& spec,
                         sandbox::Command command)
    : sandbox_(sandbox), case_limits_(spec.limits), spec_(spec), command_(std::move(command)) {
  spec_.limits.time = spec_.limits.wall = std::chrono::hours(1);
}

JvmLauncher::~JvmLauncher() = default;

sandbox::Run JvmLauncher::run(const sandbox::Task& task) {
  const Duration time = std::min({case_limits_.time, case_limits_.wall, Duration(INT32_MAX)});
  std::string request;
  append_number(request, time.count() / time_margin);
  append_number(request, std::min(data_limit, case_limits_.output).count);
  append_number(request, task.arguments.size());
  for (const std::string& argument : task.arguments) append_text(request, argument);
  append_text(request, task.input.text());

  const Duration patience = connection_ ? time : time + jvm_start_allowance;
  if (!connection_) connection_ = std::make_unique<Connection>(sandbox_, spec_, command_);
  connection_->send(request, patience);
  if (connection_->number() != reply_magic) throw JvmFailure("its warm runtime failed");
  const std::uint32_t status = connection_->number();
  sandbox::Run result;
  result.outcome.code = static_cast<int>(status);
  result.outcome.time = result.outcome.wall = Duration(connection_->number());
  result.output = Blob(connection_->text());
  result.errors = connection_->text();
  if (status > highest_status) result.outcome = {sandbox::Ending::needs_cold_start};
  return result;
}

std::vector<sandbox::Run> JvmLauncher::run_some(std::span<const sandbox::Task> tasks) {
  std::vector<sandbox::Run> runs;
  const Clock::time_point start = Clock::now();
  for (const sandbox::Task& task : tasks) {
    try {
      runs.push_back(run(task));
    } catch (const JvmFailure& failure) {
      connection_.reset();
      runs.push_back({{sandbox::Ending::needs_cold_start}, {}, failure.what()});
    }
    if (runs.back().outcome.hit_a_limit() || since(start) > batch_interval) break;
  }
  return runs;
}

}  // namespace nonet::grading
