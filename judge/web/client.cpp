#include "judge/web/client.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include "judge/base/os/files.hpp"
#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::web {
namespace {

constexpr Bytes response_limit = mebibytes(64);

template <class T>
using CurlOwner = std::unique_ptr<T, void (*)(T*)>;

size_t keep_body(char* bytes, size_t /*one*/, size_t size, std::string* body) {
  body->append(bytes, size);
  return Bytes{body->size()} > response_limit ? 0 : size;
}

// An exception must not pass through libcurl, so Ctrl-C only stops the transfer here.
int stop_if_interrupted(void* /*unused*/, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  try {
    throw_if_interrupted();
    return 0;
  } catch (const Interrupted&) {
    return 1;
  }
}

std::string why_it_failed(CURLcode code) {
  if (code == CURLE_PEER_FAILED_VERIFICATION) {
    return "its certificate is not trusted; set SSL_CERT_FILE to one that you trust";
  }
  if (code == CURLE_SSL_CONNECT_ERROR) return "it does not speak TLS, so try http://";
  return curl_easy_strerror(code);
}

}  // namespace

Url parse_url(std::string_view text) {
  text = trim(text);
  const std::string whole = (has_text(text, "://") ? "" : "http://") + std::string(text);
  const CurlOwner<CURLU> parsed(curl_url(), curl_url_cleanup);
  const auto part = [&](CURLUPart which, unsigned flags = 0) {
    char* value = nullptr;
    curl_url_get(parsed.get(), which, &value, flags);
    const CurlOwner<void> owner(value, curl_free);
    return std::string(value == nullptr ? "" : value);
  };
  if (curl_url_set(parsed.get(), CURLUPART_URL, whole.c_str(), 0) != CURLUE_OK ||
      !contains(std::array{"http", "https"}, part(CURLUPART_SCHEME)) ||
      whole.find_first_of("@?#") != std::string::npos) {
    throw InputError(in_quotes(text) + " is not a server's address; write it as http://HOST:PORT");
  }
  Url url{part(CURLUPART_SCHEME), part(CURLUPART_HOST), part(CURLUPART_PORT, CURLU_DEFAULT_PORT),
          part(CURLUPART_PATH)};
  while (url.path.ends_with('/')) url.path.pop_back();
  return url;
}

Response fetch(const Url& url, const Request& request, Duration timeout) {
  const CurlOwner<CURL> curl(curl_easy_init(), curl_easy_cleanup);
  CurlOwner<curl_slist> headers(curl_slist_append(nullptr, "Expect:"), curl_slist_free_all);
  for (const auto& [name, value] : request.headers) {
    headers.reset(curl_slist_append(headers.release(), fmt::format("{}: {}", name, value).c_str()));
  }
  Response response;
  const auto set = [&](CURLoption option, auto value) {
    curl_easy_setopt(curl.get(), option, value);
  };
  set(CURLOPT_URL, (url.scheme + "://" + url.authority() + url.path + request.target).c_str());
  set(CURLOPT_PROXY, "");  // a contest is usually on the local network, which a proxy can't reach
  set(CURLOPT_HTTPHEADER, headers.get());
  set(CURLOPT_TIMEOUT_MS, static_cast<long>(timeout / std::chrono::milliseconds(1)));
  set(CURLOPT_WRITEFUNCTION, keep_body);
  set(CURLOPT_WRITEDATA, &response.body);
  set(CURLOPT_XFERINFOFUNCTION, stop_if_interrupted);
  set(CURLOPT_NOPROGRESS, 0L);
  if (request.method == "POST") {
    set(CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body.size()));
    set(CURLOPT_POSTFIELDS, request.body.data());
  }
  for (const auto& [option, variable] :
       {std::pair(CURLOPT_CAINFO, "SSL_CERT_FILE"), {CURLOPT_CAPATH, "SSL_CERT_DIR"}}) {
    if (!environment(variable).empty()) set(option, std::getenv(variable));
  }

  const CURLcode code = curl_easy_perform(curl.get());
  throw_if_interrupted();
  long number = 0;
  curl_easy_getinfo(curl.get(), code == CURLE_OK ? CURLINFO_RESPONSE_CODE : CURLINFO_REQUEST_SIZE,
                    &number);
  if (code != CURLE_OK) {
    throw NoAnswer("no answer from " + url.authority() + ": " + why_it_failed(code), number > 0);
  }
  response.status = static_cast<int>(number);
  return response;
}

}  // namespace nonet::web
