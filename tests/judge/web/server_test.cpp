#include <netinet/in.h>
#include <sys/socket.h>

#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/web/client.hpp"
#include "judge/web/server.hpp"
#include "tests/judge/support.hpp"

namespace nonet::web {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using namespace std::chrono_literals;

// A client that sends exactly what it is told to.
class RawClient {
 public:
  explicit RawClient(const Url& url) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{AF_INET, htons(std::stoi(url.port)), {htonl(INADDR_LOOPBACK)}};
    checked(::connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
            "connect");
  }

  // Sends `bytes`, and gives what comes until `mark` or the end.
  std::string say(std::string_view bytes, std::string_view mark = "no such mark") {
    write_all(socket_.get(), bytes, "send");
    std::string received;
    pollfd event{socket_.get(), POLLIN, 0};
    for (char byte = 0; !received.ends_with(mark); received += byte) {
      if (!wait_for({&event, 1}, 60s) || ::read(socket_.get(), &byte, 1) != 1) break;
    }
    return received;
  }

 private:
  Fd socket_;
};

struct ServerTest : testing::Test {
  void start(ServerLimits limits = {}, bool behind_proxy = false) {
    site.post("/echo", anyone,
              [](const RequestContext& context) { return html(context.request.body + "."); });
    site.get("/who", anyone,
             [](const RequestContext& context) { return html(context.request.address); });
    site.get("/count", anyone, [this](const RequestContext& /*context*/) {
      return event_stream([this, told = 0]() mutable -> std::optional<std::string> {
        if (told == 2) return std::nullopt;
        return told < count ? event("count", std::to_string(++told)) : "";
      });
    });
    server.emplace(site, ServerOptions{"0", behind_proxy, &notifier, limits});
    url = parse_url(server->url());
    thread = std::thread([this] { server->run(); });
  }

  void TearDown() override {
    server->stop();
    thread.join();
  }

  test::Folder folder;
  Accounts accounts{folder.path() / "accounts.db", 1h};
  Assets assets;
  Site site{accounts, "id", assets};
  ChangeNotifier notifier;
  std::atomic<int> count = 1;
  std::optional<Server> server;
  Url url;
  std::thread thread;
};

TEST_F(ServerTest, OneConnectionCarriesPipelinedChunkedAndExpectantRequests) {
  start();
  RawClient client(url);
  EXPECT_THAT(client.say("POST /echo HTTP/1.1\r\nContent-Length: 3\r\n\r\none"
                         "POST /echo HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
                         "1\r\nt\r\n2\r\nwo\r\n0\r\n\r\n",
                         "two."),
              AllOf(HasSubstr("one.HTTP/1.1 200"), HasSubstr("two.")));
  EXPECT_EQ(client.say("POST /echo HTTP/1.1\r\nContent-Length: 1\r\nExpect: 100-continue\r\n\r\n",
                       "\r\n\r\n"),
            "HTTP/1.1 100 Continue\r\n\r\n");
  EXPECT_THAT(client.say("3", "\n3."), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(client.say("HEAD /who HTTP/1.0\r\n\r\n"), testing::EndsWith("\r\n\r\n"));
}

TEST_F(ServerTest, ABodyAtTheLimitIsTakenAndOneByteMoreIsRefused) {
  start({.body = kibibytes(200)});
  const std::string body(200 << 10, 'x');
  EXPECT_EQ(fetch(url, {"POST", "/echo", {}, body}, 60s).body, body + ".");
  const Response refused = fetch(url, {"POST", "/echo", {}, body + "x"}, 60s);
  EXPECT_EQ(refused.status, 413);
  EXPECT_THAT(refused.body, HasSubstr("200 KiB"));
  EXPECT_THAT(RawClient(url).say("POST /echo HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
                                 "32000\r\n" +
                                 body + "\r\n1\r\nx\r\n0\r\n\r\n"),
              StartsWith("HTTP/1.1 413"));
}

TEST_F(ServerTest, LongHeadersAndWhatIsNotHttpAreRefused) {
  start();
  EXPECT_EQ(fetch(url, {"GET", "/who", {{"a", std::string(15'000, 'a')}}}, 60s).status, 200);
  EXPECT_EQ(fetch(url, {"GET", "/who", {{"a", std::string(17'000, 'a')}}}, 60s).status, 431);
  for (const char* text : {"hello\r\n\r\n", "POST /echo HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
                           "POST /echo HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\n"}) {
    EXPECT_THAT(RawClient(url).say(text), StartsWith("HTTP/1.1 400")) << text;
  }
}

TEST_F(ServerTest, ASlowClientIsToldSoAndAnIdleOneIsDropped) {
  start({.head_time = 30ms, .body_time = 200ms, .idle_time = 200ms});
  RawClient idle(url);
  EXPECT_THAT(RawClient(url).say("GET /who HT"), StartsWith("HTTP/1.1 408"));
  EXPECT_THAT(RawClient(url).say("POST /echo HTTP/1.1\r\nContent-Length: 9\r\n\r\nsome"),
              StartsWith("HTTP/1.1 408"));
  EXPECT_EQ(idle.say(""), "");
}

TEST_F(ServerTest, AConnectionPastTheLimitIsRefused) {
  start({.connections = 1});
  RawClient first(url);
  EXPECT_EQ(fetch(url, {"GET", "/who"}, 60s).status, 503);
  EXPECT_THAT(first.say("GET /who HTTP/1.0\r\n\r\n"), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServerTest, AStreamSpeaksWhenTheBellRingsAndEndsWhenItsSourceDoes) {
  start();
  RawClient client(url);
  EXPECT_THAT(client.say("GET /count HTTP/1.1\r\n\r\n", "data: 1\n\n"),
              HasSubstr("text/event-stream"));
  count = 2;
  notifier.notify();
  EXPECT_THAT(client.say(""), testing::EndsWith("data: 2\n\n\r\n0\r\n\r\n"));
}

TEST_F(ServerTest, AForwardedAddressIsIgnoredByDefault) {
  start();
  EXPECT_EQ(fetch(url, {"GET", "/who", {{"x-forwarded-for", "a, b"}}}, 60s).body, "127.0.0.1");
}

TEST_F(ServerTest, BehindAProxyTheAddressThatItAddedIsBelieved) {
  start({}, true);
  EXPECT_EQ(fetch(url, {"GET", "/who", {{"x-forwarded-for", "a, b"}}}, 60s).body, "b");
}

TEST_F(ServerTest, AnAddressThatIsTakenOrFaultyIsExplained) {
  start();
  EXPECT_THAT(test::complaint([&] { Server(site, {url.authority()}); }),
              HasSubstr("already in use"));
  EXPECT_THAT(test::complaint([&] { Server(site, {"here:80"}); }), HasSubstr("127.0.0.1:8080"));
}

}  // namespace
}  // namespace nonet::web
