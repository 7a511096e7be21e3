#include "judge/web/connection.hpp"

#include <unistd.h>

#include <spdlog/spdlog.h>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

#include "judge/base/os/interrupt.hpp"

namespace nonet::web {
namespace {

constexpr auto heartbeat_interval = std::chrono::seconds(15);
// Closing with input unread resets the connection, and the client may never see our answer.
constexpr auto linger_time = std::chrono::seconds(5);

std::string head_text(const Response& response) {
  std::string head =
      fmt::format("HTTP/1.1 {} {}\r\n", response.status,
                  std::string(obsolete_reason(http::int_to_status(response.status))));
  for (auto [name, value] : response.headers) {
    std::erase_if(value, [](char c) { return c == '\r' || c == '\n'; });
    head += fmt::format("{}: {}\r\n", name, value);
  }
  return head + "\r\n";
}

// Nothing if it fails. No exception may leave a handler's thread.
template <class Work>
auto attempted(const Work& work) -> std::optional<decltype(work())> {
  try {
    return work();
  } catch (const std::exception& error) {
    spdlog::error("cannot answer a request: {}", error.what());
  } catch (const Interrupted&) {
    spdlog::debug("a request was interrupted");
  }
  return std::nullopt;
}

// Lowers this thread's priority, so that a burst of writes or logins does not slow pages down. A
// request is timed on arrival, so the wait costs its sender nothing. On Linux, nice is per thread.
void yield_to_readers() { [[maybe_unused]] thread_local const int niceness = ::nice(5); }

}  // namespace

void ServerState::delegate(HandlerPool pool, std::function<std::function<void()>()> work) {
  asio::post(pools.at(static_cast<size_t>(pool)), [this, pool, work = std::move(work)] {
    if (pool != HandlerPool::read) yield_to_readers();
    asio::post(network, work());
  });
}

void ServerState::pull(const std::vector<Connection*>& connections) {
  using Pulled = std::pair<std::shared_ptr<Connection>, std::optional<std::string>>;
  auto batch = std::make_shared<std::vector<Pulled>>();
  for (Connection* connection : connections) {
    connection->missed_a_change_ = std::exchange(connection->is_stream_busy_, true);
    if (!connection->missed_a_change_) batch->emplace_back(connection->shared_from_this(), "");
  }
  if (batch->empty()) return;
  delegate(HandlerPool::read, [batch] {
    for (auto& [connection, piece] : *batch) {
      piece = attempted(connection->stream_).value_or(std::nullopt);
    }
    return [batch] {
      for (const auto& [connection, piece] : *batch) connection->continue_stream(piece);
      batch->clear();  // so that no connection is destroyed on the handler's thread
    };
  });
}

Connection::Connection(ServerState& server, Tcp::socket socket, const asio::ip::address& peer)
    : server_(server),
      limits_(server.options.limits),
      socket_(std::move(socket)),
      timer_(server.network),
      peer_(peer.to_string()),
      is_local_(peer.is_loopback() || server.options.behind_proxy) {
  server_.open.insert(this);
  ++server_.open_by_address[peer_];
}

Connection::~Connection() {
  server_.open.erase(this);
  if (--server_.open_by_address[peer_] == 0) server_.open_by_address.erase(peer_);
}

void Connection::start() {
  ErrorCode ignored;
  socket_.set_option(Tcp::no_delay(true), ignored);
  if (server_.open.size() > limits_.connections) {
    refuse({503,
            fmt::format("The server has reached its limit of {} connections.", limits_.connections),
            5});
  } else if (!is_local_ && server_.open_by_address[peer_] > limits_.connections_per_address) {
    refuse({429, fmt::format("One address may have {} connections. Close some pages.",
                             limits_.connections_per_address)});
  } else {
    await_request();
  }
}

void Connection::await_request() {
  request_ = {};
  has_begun_ = false;
  parser_.emplace();
  parser_->header_limit(limits_.head.count);
  parser_->body_limit(limits_.body.count);
  set_timeout(limits_.idle_time, &Connection::close);
  parse();
}

// Waits before it reads, so that an idle connection holds no buffer.
void Connection::receive(Step next) {
  socket_.async_wait(Tcp::socket::wait_read, [this, self = shared_from_this(), next,
                                              round = round_](const ErrorCode& error) {
    if (error || round != round_) return;
    std::array<char, 65536> piece;
    const ssize_t size = ::recv(socket_.native_handle(), piece.data(), piece.size(), MSG_DONTWAIT);
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) return receive(next);
    if (size <= 0) return close();
    input_.append(piece.data(), size);
    (this->*next)();
  });
}

void Connection::parse() {
  if (!input_.empty() && !std::exchange(has_begun_, true)) {
    set_timeout(limits_.head_time, &Connection::too_slow);
  }
  while (!input_.empty()) {
    const bool had_head = parser_->is_header_done();
    ErrorCode error;
    input_.erase(0, parser_->put(asio::buffer(input_), error));
    const bool wants_more = error == http::error::need_more;
    if (!had_head && !wants_more) take_head();
    // Beast has no limit of its own for a chunk's header or for trailers.
    if (error == http::error::header_limit || (wants_more && input_.size() > limits_.head.count)) {
      return refuse({431, "The request's headers are larger than the limit of " +
                              to_text(limits_.head) + ". Clear this site's cookies."});
    }
    if (wants_more) break;
    // Beast 1.74 can miss a stated length that is too large.
    if (error == http::error::body_limit ||
        (!error && parser_->content_length().value_or(0) > limits_.body.count)) {
      return refuse(
          {413, "The request is larger than the limit of " + to_text(limits_.body) + "."});
    }
    if (error || (!parser_->chunked() && request_.headers.contains("transfer-encoding"))) {
      return refuse({400, "The request is not valid HTTP/1.1."});
    }
    if (parser_->is_done()) return run_handler();
    if (had_head) continue;
    if (lower(request_.header("expect")) == "100-continue") {
      return send("HTTP/1.1 100 Continue\r\n\r\n", nullptr, &Connection::parse);
    }
    set_timeout(limits_.body_time, &Connection::too_slow);
  }
  receive(&Connection::parse);
}

void Connection::take_head() {
  const auto& message = parser_->get();
  request_.method = std::string(message.method_string());
  request_.target = std::string(message.target());
  for (const auto& field : message) {
    std::string& value = request_.headers[lower(std::string(field.name_string()))];
    if (!value.empty()) value += field.name() == http::field::cookie ? "; " : ", ";
    value += std::string(field.value());
  }
  request_.address = peer_;
  if (server_.options.behind_proxy) {
    const auto hops = split(request_.header("x-forwarded-for"), ',');
    if (!hops.empty()) request_.address = trim(hops.back());
    request_.is_secure = request_.header("x-forwarded-proto") == "https";
  }
}

void Connection::run_handler() {
  timer_.expires_at(Clock::time_point::max());
  supports_chunked_ = parser_->get().version() >= 11;
  keeps_alive_ = supports_chunked_ && parser_->keep_alive();
  request_.body = std::move(parser_->get().body());
  request_.received = now();
  parser_.reset();
  input_.shrink_to_fit();
  auto self = std::make_shared<std::shared_ptr<Connection>>(shared_from_this());
  server_.delegate(server_.site.pool_of(request_), [this, self] {
    auto response = attempted([this] { return server_.site.answer(request_); });
    return [self = std::move(*self), response = std::move(response)]() mutable {
      self->respond(std::move(response).value_or(Response{500}));
    };
  });
}

void Connection::refuse(const HttpError& refusal) {
  ++round_;
  keeps_alive_ = false;
  respond(attempted([&] {
            return server_.site.refuse(request_, refusal);
          }).value_or(Response{refusal.status}));
}

void Connection::respond(Response response) {
  const auto& shared = response.shared_body;
  if (response.stream) {
    keeps_alive_ = false;
    response.headers["X-Accel-Buffering"] = "no";
    if (supports_chunked_) response.headers["Transfer-Encoding"] = "chunked";
  } else if (response.status != 204 && response.status != 304) {
    response.headers["Content-Length"] =
        std::to_string(response.body.size() + (shared ? shared->size() : 0));
  }
  if (!keeps_alive_) response.headers["Connection"] = "close";
  response.headers["Date"] = format_time("%a, %d %b %Y %H:%M:%S GMT", now());
  const Step next = keeps_alive_ ? &Connection::await_request : &Connection::finish;
  if (request_.method == "HEAD") return send(head_text(response), nullptr, next);
  if (!response.stream) return send(head_text(response) + response.body, shared, next);
  stream_ = std::move(response.stream);
  heartbeat_ = response.heartbeat;
  send(head_text(response) + framed(response.body), nullptr, &Connection::start_stream);
}

void Connection::send(std::string bytes, std::shared_ptr<const std::string> more, Step next) {
  output_ = std::move(bytes);
  last_sent_ = Clock::now();
  set_timeout(limits_.body_time, &Connection::close);
  const std::array<asio::const_buffer, 2> buffers{
      asio::buffer(output_), more ? asio::buffer(*more) : asio::const_buffer()};
  asio::async_write(socket_, buffers,
                    [this, self = shared_from_this(), more = std::move(more), next](
                        const ErrorCode& error, size_t /*size*/) {
                      std::string().swap(output_);
                      (this->*(error ? &Connection::close : next))();
                    });
}

void Connection::start_stream() {
  discard_input();  // which notices when the client goes
  resume_stream();
}

void Connection::resume_stream() {
  timer_.expires_at(Clock::time_point::max());
  is_stream_busy_ = false;
  server_.pull({this});
}

void Connection::continue_stream(const std::optional<std::string>& piece) {
  if (!piece) return send(supports_chunked_ ? "0\r\n\r\n" : "", nullptr, &Connection::close);
  const bool is_due = Clock::now() - last_sent_ >= heartbeat_interval;
  const std::string bytes = framed(piece->empty() && is_due ? heartbeat_ : *piece);
  if (!bytes.empty()) return send(bytes, nullptr, &Connection::resume_stream);
  is_stream_busy_ = false;
  if (missed_a_change_) server_.pull({this});
}

std::string Connection::framed(const std::string& piece) const {
  if (piece.empty() || !supports_chunked_) return piece;
  return fmt::format("{:x}\r\n{}\r\n", piece.size(), piece);
}

void Connection::finish() {
  ErrorCode ignored;
  socket_.shutdown(Tcp::socket::shutdown_send, ignored);
  set_timeout(linger_time, &Connection::close);
  discard_input();
}

void Connection::discard_input() {
  input_.clear();
  receive(&Connection::discard_input);
}

void Connection::set_timeout(Duration time, Step otherwise) {
  timer_.expires_after(time);
  timer_.async_wait([weak = weak_from_this(), otherwise](const ErrorCode& error) {
    const auto self = weak.lock();
    if (!error && self && self->timer_.expiry() <= Clock::now()) (*self.*otherwise)();
  });
}

void Connection::too_slow() {
  refuse({408, fmt::format("The request came too slowly: the limit is {} for its headers, and {} "
                           "for its body.",
                           to_text(limits_.head_time), to_text(limits_.body_time))});
}

void Connection::close() {
  ErrorCode ignored;
  socket_.close(ignored);
}

}  // namespace nonet::web
