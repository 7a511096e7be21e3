#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "judge/base/formats/json.hpp"
#include "judge/base/text/refusal.hpp"
#include "judge/base/text/time.hpp"

// Requests and responses as plain values.
namespace nonet::web {

using Fields = std::map<std::string, std::string, std::less<>>;

// The value of `name`, or "".
const std::string& value_of(const Fields& fields, std::string_view name);

// Thrown to answer with an error. The message is shown to the client, so it says what to do.
struct HttpError : std::runtime_error {
  HttpError(int code, const std::string& message, int seconds = 0)
      : std::runtime_error(message), status(code), retry_after(seconds) {}
  explicit HttpError(const Refusal& refusal);  // with the status that suits its code

  int status;
  int retry_after;  // in seconds, or 0
};

struct Request {
  std::string method = "GET";
  std::string target = "/";  // as it was sent, with its query
  Fields headers;            // by their names in lower case
  std::string body;
  std::string address;       // the client's
  bool is_secure = false;    // it reached a trusted proxy over TLS
  Instant received = now();  // when its last byte came, however long it then waits its turn

  const std::string& header(std::string_view name) const { return value_of(headers, name); }
  std::string cookie(std::string_view name) const;
};

// The rest of a response that stays open. It is asked at once, again whenever the server's
// ChangeNotifier fires or what it gave has been sent, and every few seconds. It gives the next
// bytes, "" if there are none yet, or nothing to end the response. Its calls never overlap, and
// should be quick.
using Stream = std::function<std::optional<std::string>()>;

struct Response {
  int status = 200;
  Fields headers;
  std::string body;
  std::shared_ptr<const std::string> shared_body;  // follows `body`; for what many clients get
  Stream stream;
  std::string heartbeat;  // sent on a stream that has been silent for a while
};

Response content(std::string type, std::string body, int status = 200);
Response html(std::string body, int status = 200);
Response json(const Json& value, int status = 200);
Response redirect(std::string path);  // 303
// Gives `page` the refusal's status and Retry-After; for example, a form shown again.
Response refused(const HttpError& refusal, Response page);
// For the browser to save, and never to show.
Response download(std::string_view file_name, std::string type, std::string body);

// Server-sent events: `events` gives text made by event().
Response event_stream(Stream events);
std::string event(std::string_view name, std::string_view data);

}  // namespace nonet::web
