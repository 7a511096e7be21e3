#include "judge/web/server.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <sys/eventfd.h>

#include <future>

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <boost/asio/post.hpp>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/web/connection.hpp"

namespace nonet::web {
namespace {

constexpr auto notify_spacing = std::chrono::milliseconds(100);
constexpr auto stream_poll_interval = std::chrono::seconds(5);

Tcp::endpoint parse_endpoint(const std::string& text) {
  const size_t colon = text.rfind(':');
  std::string host = colon == std::string::npos ? "" : text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || host == "localhost") host = "127.0.0.1";
  const auto port = parse_whole(text.substr(colon + 1));
  ErrorCode error;
  const asio::ip::address address = asio::ip::make_address(host, error);
  if (error || !port || *port > 65535) {
    throw InputError("cannot listen on " + in_quotes(text) +
                     "; write an address and a port, as 127.0.0.1:8080, or 0.0.0.0:8080 for the "
                     "whole network");
  }
  return {address, static_cast<std::uint16_t>(*port)};
}

std::string url_of(const asio::ip::address& address, int port) {
  const std::string host = address.to_string();
  return fmt::format("http://{}:{}", address.is_v6() ? "[" + host + "]" : host, port);
}

// An IPv4 client of an IPv6 socket is known by its IPv4 address.
asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

}  // namespace

ChangeNotifier::ChangeNotifier()
    : fd_(checked(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "make an eventfd")) {}

void ChangeNotifier::notify() const { ::eventfd_write(fd(), 1); }

struct Server::Parts {
  Parts(const Site& site, const ServerOptions& options)
      : server(site, options), endpoint(parse_endpoint(options.listen)) {
    try {
      acceptor.open(endpoint.protocol());
      ::fcntl(acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
      acceptor.set_option(Tcp::acceptor::reuse_address(true));
      acceptor.bind(endpoint);
      acceptor.listen();
      endpoint = acceptor.local_endpoint();
    } catch (const boost::system::system_error& error) {
      throw InputError(fmt::format("cannot listen on {}: {}; choose another address with --listen",
                                   options.listen, error.code().message()));
    }
  }

  void accept() {
    acceptor.async_accept(peer, [this](const ErrorCode& error, Tcp::socket socket) {
      if (error) {  // probably out of descriptors
        pause.expires_after(notify_spacing);
        return pause.async_wait([this](const ErrorCode& /*error*/) { accept(); });
      }
      ::fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
      std::make_shared<Connection>(server, std::move(socket), unmapped(peer.address()))->start();
      accept();
    });
  }

  // Passes notifications on to the network thread, until it is time to stop.
  void watch() {
    const ChangeNotifier* notifier = server.options.notifier;
    std::array<pollfd, 2> events{
        {{stopping.fd(), POLLIN, 0}, {notifier != nullptr ? notifier->fd() : -1, POLLIN, 0}}};
    while (!wait_for({events.data(), 1}, notify_spacing)) {
      wait_for(events, stream_poll_interval);
      eventfd_t notifications = 0;
      if (notifier != nullptr) ::eventfd_read(notifier->fd(), &notifications);
      asio::post(server.network, [this] { server.pull({server.open.begin(), server.open.end()}); });
    }
  }

  ServerState server;
  Tcp::endpoint endpoint;
  Tcp::endpoint peer;
  Tcp::acceptor acceptor{server.network};
  asio::steady_timer pause{server.network};
  ChangeNotifier stopping;
};

Server::Server(const Site& site, const ServerOptions& options)
    : parts_(std::make_unique<Parts>(site, options)) {
  for (const Route& route : site.routes()) spdlog::debug("route {} {}", route.method, route.path);
}

Server::~Server() = default;

std::string Server::url() const {
  const asio::ip::address address = parts_->endpoint.address();
  return url_of(address.is_unspecified() ? asio::ip::address_v4::loopback() : address,
                parts_->endpoint.port());
}

Words Server::network_urls() const {
  ifaddrs* first = nullptr;
  if (!parts_->endpoint.address().is_unspecified() || ::getifaddrs(&first) < 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
  Words urls;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    if ((one->ifa_flags & (IFF_UP | IFF_LOOPBACK)) != IFF_UP) continue;
    const auto number = ntohl(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr.s_addr);
    urls.push_back(url_of(asio::ip::address_v4(number), parts_->endpoint.port()));
  }
  return urls;
}

void Server::run() {
  ServerState& server = parts_->server;
  parts_->accept();
  auto network = std::async(std::launch::async, [&] {
    try {
      server.network.run();
    } catch (...) {
      stop();
      throw;
    }
  });
  const auto wind_down = [&] {
    server.network.stop();
    network.wait();
    for (asio::thread_pool& pool : server.pools) pool.stop();
    for (asio::thread_pool& pool : server.pools) pool.join();
  };
  try {
    parts_->watch();
  } catch (const Interrupted&) {
    stop();
  } catch (...) {
    wind_down();
    throw;
  }
  wind_down();
  network.get();
}

void Server::stop() { parts_->stopping.notify(); }

}  // namespace nonet::web
