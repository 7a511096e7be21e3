#include "judge/web/site.hpp"

#include <sodium.h>
#include <spdlog/spdlog.h>
#include <nlohmann/json.hpp>

#include "judge/base/cache/hash.hpp"
#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/page/page.hpp"

namespace nonet::embedded {
const Assets& web_assets();
}

namespace nonet::web {
namespace {

Words path_parts(const Request& request) {
  Words parts;
  for (const std::string_view part : split(cut(request.target, "?").first, '/')) {
    parts.push_back(url_decode(part));
  }
  return parts;
}

bool is_api(const Request& request) {
  const Words parts = path_parts(request);
  return !parts.empty() && parts.front() == "api";
}

bool only_reads(const Request& request) {
  return request.method == "GET" || request.method == "HEAD";
}

std::optional<Fields> match(const Route& route, const Words& parts) {
  const std::vector<std::string_view> pattern = split(route.path, '/');
  if (parts.size() < pattern.size()) return std::nullopt;
  Fields found;
  for (size_t at = 0; at < pattern.size(); ++at) {
    const std::string_view word = pattern[at];
    if (word.ends_with("...}")) {
      found.emplace(word.substr(1, word.size() - 5), join({parts.begin() + at, parts.end()}, "/"));
      return found;
    }
    if (word.starts_with('{')) {
      found.emplace(word.substr(1, word.size() - 2), parts[at]);
    } else if (word != parts[at]) {
      return std::nullopt;
    }
  }
  return parts.size() == pattern.size() ? std::optional(found) : std::nullopt;
}

struct Found {
  const Route* route = nullptr;
  Fields parts;
  Words other_methods;
};

Found find_route(const std::vector<Route>& routes, const Request& request) {
  const Words parts = path_parts(request);
  Found found;
  for (const Route& route : routes) {
    auto named = match(route, parts);
    if (!named) continue;
    if (route.method == (only_reads(request) ? "GET" : request.method)) return {&route, *named};
    if (!contains(found.other_methods, route.method)) found.other_methods.push_back(route.method);
  }
  return found;
}

// The name and password of HTTP basic authentication. A damaged header matches no account.
std::optional<std::pair<std::string, std::string>> basic_credentials(const Request& request) {
  const auto [scheme, encoded] = cut(request.header("authorization"), " ");
  if (lower(scheme) != "basic" || !is_api(request)) return std::nullopt;
  const std::string decoded = base64_decode(trim(encoded)).value_or("");
  return std::pair<std::string, std::string>(cut(decoded, ":"));
}

// Browsers say where a request comes from. This guards what has no token: the login form, and
// basic credentials that a browser has kept.
bool is_from_another_site(const Request& request) {
  const std::string& site = request.header("sec-fetch-site");
  if (!site.empty()) return site != "same-origin" && site != "none";
  const std::string& origin = request.header("origin");
  return !origin.empty() && cut(origin, "://").second != request.header("host");
}

void require_own_form(const RequestContext& context) {
  const std::string& header = context.request.header("x-csrf-token");
  const std::string& sent = header.empty() ? context.field("csrf") : header;
  const bool has_token = sent.size() == context.csrf.size() &&
                         sodium_memcmp(sent.data(), context.csrf.data(), sent.size()) == 0;
  if (is_from_another_site(context.request) || (!context.csrf.empty() && !has_token)) {
    throw HttpError(
        403, "That form is out of date, or came from another site. Reload its page and try again.");
  }
}

Response with_security_headers(Response response) {
  response.headers.insert({{"Content-Security-Policy",
                            "default-src 'self'; img-src 'self' data:; object-src 'none'; "
                            "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Referrer-Policy", "same-origin"},
                           {"Cache-Control", "no-store"}});
  return response;
}

Handler static_files(const Assets& assets) {
  return [&assets](const RequestContext& context) {
    const std::string& name = context.part("name");
    const auto found = page::find_asset(assets, "static/" + name);
    if (!found) throw HttpError(404, "There is no such file.");
    const std::string_view bytes = *found;
    const std::string tag = '"' + to_text(Hasher().add(bytes).finish()) + '"';
    Response response = context.request.header("if-none-match") == tag
                            ? Response{304}
                            : content(media_type(name), std::string(bytes));
    response.headers.insert({{"ETag", tag}, {"Cache-Control", "no-cache"}});
    return response;
  };
}

}  // namespace

std::string media_type(std::string_view file_name) {
  static const Fields types{{".css", "text/css; charset=utf-8"},
                            {".js", "text/javascript; charset=utf-8"},
                            {".txt", "text/plain; charset=utf-8"},
                            {".json", "application/json"},
                            {".pdf", "application/pdf"},
                            {".svg", "image/svg+xml"},
                            {".png", "image/png"},
                            {".gif", "image/gif"},
                            {".jpg", "image/jpeg"},
                            {".jpeg", "image/jpeg"},
                            {".webp", "image/webp"}};
  const std::string& type = value_of(types, lower(fs::path(file_name).extension().string()));
  return type.empty() ? "application/octet-stream" : type;
}

Site::Site(Accounts& accounts, std::string cookie, const Assets& assets)
    : accounts_(accounts), cookie_(std::move(cookie)) {
  refusal_page = [](const RequestContext& /*context*/, const HttpError& refusal) {
    return page::render(embedded::web_assets(), "refusal",
                        {{"status", refusal.status}, {"message", refusal.what()}});
  };
  get("/static/{name...}", anyone, static_files(assets));
}

void Site::get(std::string path, Access access, Handler handler) {
  add({"GET", std::move(path), access, std::move(handler), HandlerPool::read});
}

void Site::post(std::string path, Access access, Handler handler, HandlerPool pool) {
  add({"POST", std::move(path), access, std::move(handler), pool});
}

User Site::check_login(const RequestContext& context) const {
  return accounts_.check(context.request.address, std::string(trim(context.field("user"))),
                         context.field("password"));
}

Response Site::with_cookie(const RequestContext& context, const std::string& token,
                           std::string destination) const {
  if (context.user) accounts_.close_session(context.request.cookie(cookie_));
  Response response = redirect(std::move(destination));
  response.headers["Set-Cookie"] =
      fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", cookie_, token,
                  token.empty() ? 0 : accounts_.session_length().count(),
                  context.request.is_secure ? "; Secure" : "");
  return response;
}

Response Site::log_in(const RequestContext& context, const User& user,
                      std::string destination) const {
  return with_cookie(context, accounts_.open_session(user), std::move(destination));
}

Response Site::log_out(const RequestContext& context, std::string destination) const {
  return with_cookie(context, "", std::move(destination));
}

HandlerPool Site::pool_of(const Request& request) const {
  const auto basic = basic_credentials(request);
  if (basic && !accounts_.remembers(basic->first, basic->second)) return HandlerPool::password;
  const Route* route = find_route(routes_, request).route;
  return route != nullptr ? route->pool : HandlerPool::read;
}

void Site::identify(RequestContext& context) const {
  if (const auto basic = basic_credentials(context.request)) {
    context.user = accounts_.check(context.request.address, basic->first, basic->second);
    return;
  }
  const std::string token = context.request.cookie(cookie_);
  context.user = accounts_.user_of(token);
  if (context.user) context.csrf = to_text(Hasher().add("csrf").add(token).finish());
}

Response Site::dispatch(RequestContext& context) const {
  const Request& request = context.request;
  identify(context);
  auto [route, parts, other_methods] = find_route(routes_, request);
  if (route == nullptr) {
    if (other_methods.empty()) throw HttpError(404, "There is nothing at this address.");
    Response response =
        error_response(context, {405, "This address takes only " + list_of(other_methods) + "."});
    response.headers["Allow"] = join(other_methods, ", ");
    return response;
  }
  // It is read first, so that a refusal can give back what was typed.
  if (!only_reads(request)) context.form = parse_form(request.header("content-type"), request.body);
  if (route->access.needs_user && !context.user) {
    if (only_reads(request) && !is_api(request)) return redirect("/login");
    throw HttpError(401, "Log in first.");
  }
  if (!route->access.role.empty() && context.user->role != route->access.role) {
    throw HttpError(403, fmt::format("This is only for a {} account.", route->access.role));
  }
  context.parts = std::move(parts);
  context.query = parse_query(cut(request.target, "?").second);
  if (!only_reads(request)) require_own_form(context);
  return route->handler(context);
}

Response Site::error_response(const RequestContext& context, const HttpError& refusal) const {
  const bool wants_json = is_api(context.request);
  Response response =
      refused(refusal, wants_json ? json({{"code", refusal.status}, {"message", refusal.what()}})
                                  : html(refusal_page(context, refusal)));
  // A page's own script must not make the browser ask for a password.
  if (refusal.status == 401 && wants_json && context.request.header("sec-fetch-dest") != "empty" &&
      context.request.header("x-csrf-token").empty()) {
    response.headers["WWW-Authenticate"] = R"(Basic realm="Nonet", charset="UTF-8")";
  }
  return response;
}

Response Site::refuse(const Request& request, const HttpError& refusal) const {
  return with_security_headers(error_response({request}, refusal));
}

Response Site::answer(const Request& request) const {
  RequestContext context{request};
  try {
    return with_security_headers(dispatch(context));
  } catch (const HttpError& refusal) {
    return with_security_headers(error_response(context, refusal));
  } catch (const Refused& error) {
    return with_security_headers(error_response(context, HttpError(error.refusal)));
  } catch (const InputError& error) {
    return with_security_headers(error_response(context, {400, error.what()}));
  } catch (const std::exception& error) {
    spdlog::error("{} {}: {}", request.method, printable_line(clip(request.target, 200)),
                  printable_line(error.what()));
    return refuse(request, {500, "The server failed. Try again; its log says why."});
  }
}

}  // namespace nonet::web
