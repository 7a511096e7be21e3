#include "judge/contest/pages/common_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/contest/pages/page_context.hpp"
#include "judge/web/login.hpp"

namespace nonet::contest {
namespace {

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
  const auto render = [&service](const web::RequestContext& context, std::string_view name,
                                 const std::string& title, Json values) {
    return PageContext(service, context).render(name, title, std::move(values));
  };
  web::use_refusal_pages(site, render);
  web::add_login_pages(
      site, render, [](const web::User& user) { return user.role == jury_role ? "/jury" : "/"; });
  site.get("/scoreboard", web::anyone, with_page_context(service, scoreboard_page));
  site.get("/events", web::anyone, with_page_context(service, page_events));
}

}  // namespace nonet::contest
