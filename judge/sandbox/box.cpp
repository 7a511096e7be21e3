#include "judge/sandbox/box.hpp"

#include <sys/socket.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/sandbox/protocol.hpp"

namespace nonet::sandbox {
namespace {

constexpr size_t request_size_limit = 4 * protocol::inline_limit;
constexpr std::uint64_t reply_size_limit = 16 << 20;

std::string path_of_descriptor(const Fd& file) {
  return "/proc/self/fd/" + std::to_string(file.get());
}

protocol::BoxSetup setup_for(const BoxSpec& spec, const Sandbox& sandbox) {
  protocol::BoxSetup setup{
      sandbox.mode(),        spec.limits,     {},
      system_paths(),        spec.shared,     temporary_folder(),
      spec.random_addresses, spec.needs_proc, spec.redirects_paths && sandbox.can_redirect_paths()};
  setup.host_paths.insert(setup.host_paths.end(), spec.host_paths.begin(), spec.host_paths.end());
  for (const NamedBlob& file : spec.files) setup.files.push_back({file.name, file.contents.size()});
  return setup;
}

size_t size_of(const Task& task) {
  size_t size = task.input.size();
  for (const NamedBlob& file : task.files) size += file.name.size() + file.contents.size();
  for (const std::string& argument : task.arguments) size += argument.size();
  return size;
}

bool is_large(const Task& task) { return size_of(task) > protocol::inline_limit; }

protocol::TaskMessage message_for(const Task& task) {
  const auto part = [follows = is_large(task)](const std::string& name, const Blob& bytes) {
    return follows ? protocol::InputFile{name, "", bytes.size()}
                   : protocol::InputFile{name, bytes.text()};
  };
  protocol::TaskMessage message{task.arguments, {}, part("", task.input), task.wanted};
  for (const NamedBlob& file : task.files) message.files.push_back(part(file.name, file.contents));
  return message;
}

protocol::RunRequest request_for(const Command& command) {
  protocol::RunRequest request{command.words, command.environment, command.builds, command.folder};
  request.fork_point = command.fork_point;
  request.feeds_lines = command.feeds_lines;
  return request;
}

}  // namespace

const Blob* Run::file(std::string_view name) const {
  const auto found = std::ranges::find(files, name, &NamedBlob::name);
  return found == files.end() ? nullptr : &found->contents;
}

Box::Box(Sandbox& sandbox, const BoxSpec& spec)
    : sandbox_(sandbox), spool_(std::make_shared<Fd>(make_nameless_file())) {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "make a socket");
  socket_ = Fd(ends[0]);
  {
    const Fd far_end(ends[1]);
    const Fd nothing(checked(::open("/dev/null", O_WRONLY | O_CLOEXEC), "open /dev/null"));
    supervisor_.emplace(
        Launch{.program = path_of_descriptor(sandbox.supervisor_program_),
               .descriptors = {far_end.get(), nothing.get(), nothing.get(), spool_->get()},
               .ends_by_itself = true});
  }
  protocol::BoxSetup setup = setup_for(spec, sandbox);
  setup.leaves_root = sandbox.leaves_root_;
  send(protocol::framed(setup));
  for (const NamedBlob& file : spec.files) {
    file.contents.for_each_piece([this](std::string_view piece) { send(piece); });
  }
  receive_runs();
}

Box::~Box() {
  socket_.reset();
  sandbox_.retire(std::move(*supervisor_));
}

std::vector<Run> Box::run_some(const Command& command, std::span<const Task> tasks) {
  protocol::RunRequest request = request_for(command);
  size_t size = 0;
  for (const Task& task : tasks) {
    size += size_of(task);
    if (is_large(task) || size > request_size_limit) break;
    request.tasks.push_back(message_for(task));
  }
  if (request.tasks.empty()) request.tasks.push_back(message_for(tasks.front()));
  send(protocol::framed(request));
  send_large_parts(tasks.front());
  std::vector<Run> runs = receive_runs();
  wire::require(!runs.empty() && runs.size() <= tasks.size());
  return runs;
}

Run Box::run_task(const Command& command, const Task& task) {
  return std::move(run_some(command, {&task, 1}).front());
}

void Box::begin(const Command& command, const Task& task, const ConnectedStreams& connection) {
  protocol::RunRequest request = request_for(command);
  request.tasks.push_back(message_for(task));
  request.is_connected = true;
  request.processor = connection.processor;
  request.extra_wall = connection.extra_wall;
  send(protocol::framed(request));
  send_large_parts(task);
  protocol::DescriptorMessage<2> streams;
  streams.set({connection.input, connection.output});
  // On any other failure the supervisor has gone, and its reply says why.
  while (::sendmsg(socket_.get(), &streams.header, MSG_NOSIGNAL | MSG_DONTWAIT) < 0 &&
         errno != EPIPE && errno != ECONNRESET) {
    if (errno != EAGAIN) checked(-1, "connect a program");
    pollfd writable{socket_.get(), POLLOUT, 0};
    wait_for({&writable, 1});
  }
}

void Box::stop() { send(protocol::framed(protocol::RunRequest())); }

Run Box::end() {
  std::vector<Run> runs = receive_runs();
  wire::require(runs.size() == 1);
  return std::move(runs.front());
}

void Box::send_large_parts(const Task& task) {
  if (!is_large(task)) return;
  const auto send_piece = [this](std::string_view piece) { send(piece); };
  for (const NamedBlob& file : task.files) file.contents.for_each_piece(send_piece);
  task.input.for_each_piece(send_piece);
}

void Box::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent =
        ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) {
      bytes.remove_prefix(sent);
    } else if (errno == EAGAIN) {
      pollfd writable{socket_.get(), POLLOUT, 0};
      wait_for({&writable, 1});
    } else {
      return;  // The supervisor has gone. Its reply says why.
    }
  }
}

std::string Box::receive(size_t size) {
  std::string bytes(size, '\0');
  for (size_t done = 0; done < size;) {
    pollfd readable{socket_.get(), POLLIN, 0};
    wait_for({&readable, 1});
    const ssize_t got = ::read(socket_.get(), bytes.data() + done, size - done);
    if (got <= 0) throw JudgeError("the sandbox's supervisor ended unexpectedly");
    done += got;
  }
  return bytes;
}

std::vector<Run> Box::receive_runs() {
  const auto size = wire::decode<std::uint64_t>(receive(sizeof(std::uint64_t)));
  wire::require(size <= reply_size_limit);
  auto reply = wire::decode<protocol::RunReply>(receive(size));
  if (!reply.failure.empty()) throw JudgeError("sandbox: " + reply.failure);

  has_listener_ = has_listener_ && reply.has_listener;

  const auto blob_of = [this](protocol::Payload& payload) {
    return payload.size == 0 ? Blob(std::move(payload.bytes))
                             : Blob::of_spool(spool_, payload.offset, payload.size);
  };
  std::vector<Run> runs;
  for (protocol::RunReport& report : reply.runs) {
    Run& run = runs.emplace_back(Run{report.outcome, blob_of(report.output), report.errors});
    for (protocol::Payload& file : report.files) run.files.push_back({file.name, blob_of(file)});
  }
  return runs;
}

}  // namespace nonet::sandbox
