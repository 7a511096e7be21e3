#include "judge/contest/client/client.hpp"

#include <spdlog/spdlog.h>
#include <nlohmann/json.hpp>

#include "judge/archive/writer.hpp"
#include "judge/base/os/interrupt.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/web/accounts.hpp"

namespace nonet::contest {
namespace {

using namespace std::chrono_literals;

constexpr auto call_timeout = 30s;
constexpr auto outage_limit = 60s;

}  // namespace

ContestClient::ContestClient(web::Url url, const std::string& user, const std::string& password)
    : url_(std::move(url)), authorization_("Basic " + base64_encode(user + ":" + password)) {
  if (url_.path.ends_with("/api")) url_.path.resize(url_.path.size() - 4);
  const Json contests = call("/api/contests");
  if (!contests.is_array() || contests.empty()) {
    throw InputError(url_.authority() + " has no contest; check --server");
  }
  contest_ = "/api/contests/" + url_encode(contests[0].value("id", ""));
}

web::Response ContestClient::fetch_with_retries(const web::Request& request) {
  const Clock::time_point start = Clock::now();
  for (bool was_sent = false, has_warned = false;; wait_for({}, 500ms)) {
    try {
      web::Response response = web::fetch(url_, request, call_timeout);
      if (response.status < 502 || response.status > 504) return response;
      throw web::NoAnswer(
          fmt::format("{} answers with status {}", url_.authority(), response.status), true);
    } catch (const web::NoAnswer& error) {
      if (contest_.empty()) throw InputError(error.what() + std::string("; check --server"));
      was_sent = was_sent || error.was_sent;
      if (since(start) > outage_limit) {
        const char* advice = request.method == "GET" ? "look at your submissions in the browser"
                             : was_sent              ? "see in the browser whether it arrived"
                                                     : "nothing was submitted";
        throw JudgeError(fmt::format("{}; {}", error.what(), advice));
      }
      if (!std::exchange(has_warned, true)) spdlog::warn("{}; trying again", error.what());
    }
  }
}

Json ContestClient::call(const std::string& path, std::string body, const std::string& key) {
  web::Request request{
      body.empty() ? "GET" : "POST", contest_ + path, {{"Authorization", authorization_}}};
  if (!body.empty()) {
    request.headers.insert({{"Content-Type", "application/json"}, {"Idempotency-Key", key}});
    request.body = std::move(body);
  }
  const web::Response response = fetch_with_retries(request);
  Json answer = Json::parse(response.body, nullptr, false);
  if (response.status < 300 && !answer.is_discarded()) return answer;
  if (!answer.is_object() || !answer.contains("message")) {
    throw InputError(fmt::format("{} is not a contest server (status {}); check --server",
                                 url_.authority(), response.status));
  }
  if (response.status >= 500) throw JudgeError(answer.value("message", ""));
  throw InputError(answer.value("message", ""));
}

// The last listed language that matches any file's extension, so a mix of C and C++ is C++.
std::string ContestClient::language_of(const std::vector<NamedBlob>& files) {
  std::string found;
  Words known;
  for (const Json& language : call("/languages")) {
    for (const Json& extension : language.at("extensions")) {
      known.push_back("." + extension.get<std::string>());
      const auto has_it = [&](const NamedBlob& file) {
        return lower(file.name).ends_with(known.back());
      };
      if (std::ranges::any_of(files, has_it)) found = language.at("id");
    }
  }
  if (found.empty()) {
    throw InputError("no file has an extension that this server accepts (" + join(known, " ") +
                     "); rename it, or give --language");
  }
  return found;
}

std::string ContestClient::submit(const std::string& label, std::string language,
                                  const std::vector<NamedBlob>& files) {
  if (language.empty()) language = language_of(files);
  const auto entries = mapped(files, [](const NamedBlob& file) {
    return archive::ZipEntry{file.name, file.contents};
  });
  const Json zip{{"data", base64_encode(archive::zip_bytes(entries))}};
  const Json body{{"problem_id", label}, {"language_id", language}, {"files", Json::array({zip})}};
  return call("/submissions", json_text(body, -1), web::random_password()).at("id");
}

Json ContestClient::await_verdict(const std::string& id) {
  for (Duration pause = 25ms;; pause = std::min<Duration>(pause * 9 / 8, 1s)) {
    Json feedback = call("/submissions/" + url_encode(id) + "/feedback");
    if (feedback.at("status") != "pending") return feedback;
    wait_for({}, pause);
  }
}

}  // namespace nonet::contest
