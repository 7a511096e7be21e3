#include "judge/contest/pages/common_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/contest/pages/page_context.hpp"

namespace nonet::contest {
namespace {

web::Response login_page(const PageContext& page) { return page.render("login", "Log in", {}); }

web::Response try_login(const web::Site& site, const PageContext& page) {
  try {
    const web::User user = site.check_login(page.context);
    return site.log_in(page.context, user, user.role == jury_role ? "/jury" : "/");
  } catch (const web::HttpError& refusal) {
    return web::refused(
        refusal, page.render("login", "Log in",
                             {{"error", refusal.what()}, {"user", page.context.field("user")}}));
  }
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
    return PageContext(service, context)
        .render("refusal", "Error " + std::to_string(refusal.status), {{"error", refusal.what()}})
        .body;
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
