#pragma once

// A web application: its routes, who may use each, and the security headers of every response.
//
//   Accounts accounts(folder / "accounts.db", std::chrono::hours(24));
//   Site site(accounts, "my_session", embedded::my_assets());
//   site.get("/login", anyone, [](const RequestContext&) { return html(...); });
//   site.post("/login", anyone, [&](const RequestContext& context) {
//     return site.log_in(context, site.check_login(context), "/");
//   }, HandlerPool::password);
//   site.get("/games/{id}", members, [](const RequestContext& context) {
//     return html(... context.part("id") ...);
//   });
//   Server server(site, {.listen = "127.0.0.1:0"});
//   server.run();
//
// Handlers run on several threads at once, and may block. The content security policy allows no
// inline script, <style> or style attribute: put them in assets/static/.

#include "judge/web/accounts.hpp"
#include "judge/web/forms.hpp"

namespace nonet::web {

// A request that has found its route, and has been let in.
struct RequestContext {
  const Request& request;
  Fields parts;  // of the path, by the names in the route
  Fields query;
  Form form;
  std::optional<User> user;
  // In a session, every POST must carry this, as the field "csrf" or the header X-CSRF-Token.
  std::string csrf;

  const std::string& part(std::string_view name) const { return value_of(parts, name); }
  const std::string& field(std::string_view name) const { return value_of(form.fields, name); }
};

// Who may use a route: anyone, any user, or the users of one role.
struct Access {
  bool needs_user = true;
  std::string_view role;
};
constexpr Access anyone{false};
constexpr Access members{true};
constexpr Access only(std::string_view role) { return {true, role}; }

// Each pool has its own threads, so pages never wait behind the disk or a password's hash.
enum class HandlerPool : std::uint8_t { read, write, password };

// It may throw HttpError. An InputError is a refusal with status 400; anything else is logged, and
// the client gets status 500 without the exception's message.
using Handler = std::function<Response(const RequestContext&)>;

struct Route {
  std::string method;
  std::string path;  // {name} stands for any one part, and a final {name...} for one or more
  Access access;
  Handler handler;
  HandlerPool pool;
};

// Paths under /api differ from pages: they take HTTP basic authentication as well as a session, and
// refusals are JSON, {"code": 404, "message": "..."}. A page that needs a user sends logged-out
// visitors to /login.
class Site {
 public:
  // Serves static/NAME of `assets` and of page/assets as /static/NAME.
  // Browsers share cookies between ports, so `cookie` is a name of this site's own.
  Site(Accounts& accounts, std::string cookie, const Assets& assets);

  // Add every route before the server starts. The first that matches is used.
  void get(std::string path, Access access, Handler handler);
  void post(std::string path, Access access, Handler handler,
            HandlerPool pool = HandlerPool::write);
  void add(Route route) { routes_.push_back(std::move(route)); }
  const std::vector<Route>& routes() const { return routes_; }

  // The HTML of a page that says why a request was refused. There is a plain one by default.
  std::function<std::string(const RequestContext&, const HttpError&)> refusal_page;

  // The user whose "user" and "password" the form holds. Throws as Accounts::check does.
  User check_login(const RequestContext& context) const;
  // Each of these redirects to `destination`.
  Response log_in(const RequestContext& context, const User& user, std::string destination) const;
  Response log_out(const RequestContext& context, std::string destination) const;

  // For the server, and for tests.
  HandlerPool pool_of(const Request& request) const;
  Response answer(const Request& request) const;
  Response refuse(const Request& request, const HttpError& refusal) const;

 private:
  Response dispatch(RequestContext& context) const;
  void identify(RequestContext& context) const;
  Response error_response(const RequestContext& context, const HttpError& refusal) const;
  Response with_cookie(const RequestContext& context, const std::string& token,
                       std::string destination) const;

  Accounts& accounts_;
  std::string cookie_;
  std::vector<Route> routes_;
};

// By the name's extension; application/octet-stream if it is not known.
std::string media_type(std::string_view file_name);

}  // namespace nonet::web
