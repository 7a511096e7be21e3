#include "judge/web/http.hpp"

#include "judge/base/text/escape.hpp"
#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::web {

const std::string& value_of(const Fields& fields, std::string_view name) {
  static const std::string nothing;
  const auto found = fields.find(name);
  return found == fields.end() ? nothing : found->second;
}

std::string Request::cookie(std::string_view name) const {
  for (const std::string_view pair : split(header("cookie"), ';')) {
    const auto [key, value] = cut(trim(pair), "=");
    if (key == name) return std::string(value);
  }
  return "";
}

Response content(std::string type, std::string body, int status) {
  return {status, {{"Content-Type", std::move(type)}}, std::move(body)};
}

Response html(std::string body, int status) {
  return content("text/html; charset=utf-8", std::move(body), status);
}

Response json(const Json& value, int status) {
  return content("application/json", json_text(value, -1), status);
}

Response redirect(std::string path) { return {303, {{"Location", std::move(path)}}}; }

Response refused(const HttpError& refusal, Response page) {
  page.status = refusal.status;
  if (refusal.retry_after > 0) page.headers["Retry-After"] = std::to_string(refusal.retry_after);
  return page;
}

Response download(std::string_view file_name, std::string type, std::string body) {
  Response response = content(std::move(type), std::move(body));
  response.headers["Content-Disposition"] = "attachment; filename*=UTF-8''" + url_encode(file_name);
  return response;
}

Response event_stream(Stream events) {
  Response response = content("text/event-stream", "retry: 2000\n\n");
  response.stream = std::move(events);
  response.heartbeat = ":\n\n";
  return response;
}

std::string event(std::string_view name, std::string_view data) {
  return "event: " + std::string(name) +
         "\ndata: " + replace_all(unix_line_ends(std::string(data)), "\n", "\ndata: ") + "\n\n";
}

HttpError::HttpError(const Refusal& refusal)
    : HttpError(400, for_sender(refusal), refusal.retry_after) {
  switch (refusal.code) {
    case Refusal::Code::closed: status = 403; break;
    case Refusal::Code::not_found: status = 404; break;
    case Refusal::Code::wrong_state: status = 409; break;
    case Refusal::Code::too_large: status = 413; break;
    case Refusal::Code::too_often: status = 429; break;
    default: break;
  }
}

}  // namespace nonet::web
