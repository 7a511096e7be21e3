#include "judge/contest/pages/common_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/contest/pages/page_context.hpp"

namespace nonet::contest {
namespace {

// `path`, if it is plainly a page of this site; or "".
std::string own_page(std::string_view path) {
  const bool is_plain = std::ranges::all_of(path, [](char c) {
    return is_letter(c) || is_digit(c) || has_text("/_.-", {&c, 1});
  });
  return is_plain && path.starts_with('/') && !path.starts_with("//") ? std::string(path) : "";
}

web::Response login_page(const PageContext& page) {
  return page.render("login", "Log in",
                     {{"next", own_page(web::value_of(page.context.query, "next"))}});
}

web::Response try_login(const web::Site& site, const PageContext& page) {
  const std::string next = own_page(page.context.field("next"));
  try {
    const web::User user = site.check_login(page.context);
    return site.log_in(page.context, user,
                       !next.empty()            ? next
                       : user.role == jury_role ? "/jury"
                                                : "/");
  } catch (const web::HttpError& refusal) {
    return web::refused(refusal, page.render("login", "Log in",
                                             {{"error", refusal.what()},
                                              {"user", page.context.field("user")},
                                              {"next", next}}));
  }
}

// It gives back what was typed, and leads back to the page that it was typed on.
std::string refusal_page(const PageContext& page, const web::HttpError& refusal) {
  const std::map<int, std::string> titles{
      {400, "That can't be used"},  {403, "That is not allowed"}, {404, "There is no such page"},
      {409, "Nothing was changed"}, {413, "That is too large"},   {429, "That came too soon"}};
  const web::RequestContext& context = page.context;
  const std::string_view from =
      cut(context.request.header("referer"), context.request.header("host")).second;
  const std::string back = own_page(cut(from, "?").first);
  Json values{{"error", refusal.what()},
              {"typed", context.field("code") + context.field("text")},
              {"next", back.empty() ? "/" : back}};
  if (refusal.status != 401) {
    return page
        .render("refusal",
                titles.contains(refusal.status) ? titles.at(refusal.status) : "That did not work",
                values)
        .body;
  }
  values["error"] = "You are logged out, so nothing was sent. Log in, and send it again.";
  return page.render("login", "Log in", values).body;
}

// The projector view is the public one, even if the jury is logged in.
Viewer board_viewer(const web::RequestContext& context) {
  return context.query.contains("projector") ? Viewer() : viewer_of(context);
}

web::Response scoreboard_page(const PageContext& page) {
  const auto board = page.service.boards(board_viewer(page.context)).of(*page.state, page.time);
  web::Response response = page.render(
      "top", "Scoreboard",
      {{"board", board->version}, {"projector", page.context.query.contains("projector")}});
  response.shared_body = board->html;
  return response;
}

// Each event holds only a version. A page whose version differs fetches itself again.
web::Response page_events(const PageContext& page) {
  const bool wants_board = page.context.query.contains("board");
  return web::event_stream([&service = page.service, viewer = page.viewer, wants_board,
                            watcher = board_viewer(page.context), told = std::string()]() mutable {
    const std::shared_ptr<const ContestState> state = service.store.state();
    std::string version = page_version(*state, viewer, now());
    if (wants_board)
      version += "/" + service.boards(watcher).recent_version(*state, now(), service.notifier);
    return std::exchange(told, version) == version ? "" : web::event("version", version);
  });
}

}  // namespace

void add_common_pages(web::Site& site, ContestService& service) {
  site.refusal_page = [&service](const web::RequestContext& context,
                                 const web::HttpError& refusal) {
    return refusal_page({service, context}, refusal);
  };
  site.get("/login", web::anyone, with_page_context(service, login_page));
  site.post(
      "/login", web::anyone,
      [&](const web::RequestContext& context) {
        return try_login(site, PageContext(service, context));
      },
      web::HandlerPool::password);
  site.post("/logout", web::members, [&site](const web::RequestContext& context) {
    return site.log_out(context, "/login");
  });
  site.get("/scoreboard", web::anyone, with_page_context(service, scoreboard_page));
  site.get("/events", web::anyone, with_page_context(service, page_events));
}

}  // namespace nonet::contest
