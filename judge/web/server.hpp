#pragma once

#include "judge/web/site.hpp"

namespace nonet::web {

// Tells open streams, from any thread, that they may have something new to send. Notifications that
// come close together count as one.
class ChangeNotifier {
 public:
  ChangeNotifier();

  void notify() const;
  int fd() const { return fd_.get(); }

 private:
  Fd fd_;
};

// Going over a limit gets an error that names it. An idle or slow reader is just disconnected.
struct ServerLimits {
  Bytes head = kibibytes(16);  // the request line and the headers
  Bytes body = mebibytes(1);
  Duration head_time = std::chrono::seconds(10);  // from a request's first byte
  Duration body_time = std::chrono::seconds(30);  // to send a body, or to take a response
  Duration idle_time = std::chrono::seconds(60);  // between requests
  size_t connections = 4096;
  size_t connections_per_address = 256;  // not applied to loopback, or behind a proxy
};

struct ServerOptions {
  std::string listen = "127.0.0.1:0";  // HOST:PORT, [IPv6]:PORT or PORT; port 0 takes a free one
  bool behind_proxy = false;           // believe X-Forwarded-For and X-Forwarded-Proto
  const ChangeNotifier* notifier = nullptr;
  ServerLimits limits;
};

// HTTP/1.1. One thread moves all the bytes, and the site's handlers run on others.
class Server {
 public:
  // Listens at once. Throws InputError if the address is faulty or in use.
  Server(const Site& site, const ServerOptions& options);
  ~Server();

  std::string url() const;  // "http://127.0.0.1:8080"
  // Where others reach it, if it listens on every interface: a URL for each.
  Words network_urls() const;

  // Serves until stop(). After defer_interrupts(), Ctrl-C and SIGTERM end it too: it just returns.
  void run();
  void stop();  // from any thread

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace nonet::web
