#include "judge/web/login.hpp"

#include <nlohmann/json.hpp>

namespace nonet::web {
namespace {

// `path`, if it is plainly a page of this site; or "".
std::string own_page(std::string_view path) {
  const bool is_plain = std::ranges::all_of(path, [](char c) {
    return is_letter(c) || is_digit(c) || has_text("/_.-", {&c, 1});
  });
  return is_plain && path.starts_with('/') && !path.starts_with("//") ? std::string(path) : "";
}

Response page_of_refusal(const PageRenderer& render, const RequestContext& context,
                         const HttpError& refusal) {
  const std::map<int, std::string> titles{
      {400, "That can't be used"},  {403, "That is not allowed"}, {404, "There is no such page"},
      {409, "Nothing was changed"}, {413, "That is too large"},   {429, "That came too soon"}};
  const std::string_view from =
      cut(context.request.header("referer"), context.request.header("host")).second;
  const std::string back = own_page(cut(from, "?").first);
  Json values{{"error", refusal.what()},
              {"typed", context.field("code") + context.field("text")},
              {"next", back.empty() ? "/" : back}};
  if (refusal.status != 401) {
    return render(context, "refusal",
                  titles.contains(refusal.status) ? titles.at(refusal.status) : "That did not work",
                  values);
  }
  values["error"] = "You are logged out, so nothing was sent. Log in, and send it again.";
  return render(context, "login", "Log in", values);
}

}  // namespace

void use_refusal_pages(Site& site, const PageRenderer& render) {
  site.refusal_page = [render](const RequestContext& context, const HttpError& refusal) {
    return page_of_refusal(render, context, refusal).body;
  };
}

void add_login_pages(Site& site, const PageRenderer& render,
                     const std::function<std::string(const User&)>& home_of) {
  site.get("/login", anyone, [render](const RequestContext& context) {
    return render(context, "login", "Log in",
                  {{"next", own_page(value_of(context.query, "next"))}});
  });
  const auto try_login = [&site, render, home_of](const RequestContext& context) {
    const std::string next = own_page(context.field("next"));
    try {
      const User user = site.check_login(context);
      return site.log_in(context, user, next.empty() ? home_of(user) : next);
    } catch (const HttpError& refusal) {
      const Json values{{"error", refusal.what()}, {"user", context.field("user")}, {"next", next}};
      return refused(refusal, render(context, "login", "Log in", values));
    }
  };
  site.post("/login", anyone, try_login, HandlerPool::password);
  site.post("/logout", members,
            [&site](const RequestContext& context) { return site.log_out(context, "/login"); });
}

}  // namespace nonet::web
