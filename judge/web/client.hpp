#pragma once

#include "judge/base/text/units.hpp"
#include "judge/web/http.hpp"

namespace nonet::web {

// http://HOST[:PORT][/PATH], or https://. With no scheme, it is http.
struct Url {
  std::string scheme;
  std::string host;
  std::string port;
  std::string path;  // with no final slash

  std::string authority() const { return host + ":" + port; }
};

Url parse_url(std::string_view text);  // throws InputError

// No whole answer came. The request may have been carried out, unless it was never sent.
struct NoAnswer : InputError {
  NoAnswer(const std::string& message, bool sent) : InputError(message), was_sent(sent) {}

  bool was_sent;
};

// Sends one GET or POST, whose target lies below the URL's path. Gives the response's status and
// body. A certificate must be one that the system trusts, or that SSL_CERT_FILE holds.
Response fetch(const Url& url, const Request& request, Duration timeout);

}  // namespace nonet::web
