#pragma once

// The server's inner parts. This header is heavy: nothing outside this folder includes it.

#include <utility>  // Asio 1.74 forgets it

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <set>

#include "judge/web/server.hpp"

namespace nonet::web {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;

class Connection;

// What connections share. Only the network thread touches it.
struct ServerState {
  ServerState(const Site& served, ServerOptions chosen)
      : site(served), options(std::move(chosen)) {}

  // Runs `work` in a pool, and then what it returns on the network thread.
  void delegate(HandlerPool pool, std::function<std::function<void()>()> work);
  // Asks the stream of each connection that is not busy for more bytes, and sends them.
  void pull(const std::vector<Connection*>& connections);

  const Site& site;
  ServerOptions options;
  std::set<Connection*> open;
  std::map<std::string, size_t> open_by_address;
  asio::io_context network{1};
  std::array<asio::thread_pool, 3> pools{asio::thread_pool(3), asio::thread_pool(2),
                                         asio::thread_pool(2)};
};

// One client's socket. It lives for as long as something is under way on it.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(ServerState& server, Tcp::socket socket, const asio::ip::address& peer);
  ~Connection();

  void start();

 private:
  friend ServerState;
  using Step = void (Connection::*)();

  void await_request();
  void receive(Step next);
  void parse();
  void take_head();
  void run_handler();
  void refuse(const HttpError& refusal);
  void respond(Response response);
  void send(std::string bytes, std::shared_ptr<const std::string> more, Step next);
  void start_stream();
  void resume_stream();
  void continue_stream(const std::optional<std::string>& piece);
  std::string framed(const std::string& piece) const;
  void finish();
  void discard_input();
  void set_timeout(Duration time, Step otherwise);
  void too_slow();
  void close();

  ServerState& server_;
  const ServerLimits& limits_;
  Tcp::socket socket_;
  asio::steady_timer timer_;
  std::string peer_;
  bool is_local_;
  std::string input_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  size_t round_ = 0;  // refuse() raises it, to cancel any read that is still waiting
  bool has_begun_ = false;
  bool keeps_alive_ = false;
  bool supports_chunked_ = false;
  std::string output_;
  Stream stream_;
  std::string heartbeat_;
  Clock::time_point last_sent_;
  bool is_stream_busy_ = true;
  bool missed_a_change_ = false;
};

}  // namespace nonet::web
