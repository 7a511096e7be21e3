#include "judge/contest/pages/jury_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/contest/pages/page_context.hpp"
#include "judge/contest/scoreboard/exports.hpp"

namespace nonet::contest {
namespace {

constexpr size_t queue_rows_limit = 20;
constexpr std::int64_t longest_extension = 60 * 24 * 30;  // in minutes

Json allowed_actions(const Schedule& schedule, Instant time) {
  const Milestones& settled = schedule.settled;
  const bool has_started = schedule.has_started(time);
  const bool has_ended = schedule.has_ended(time);
  return {{"start", !has_started},
          {"extend", has_started && !settled.thawed && !settled.finalised && !settled.released},
          {"end", has_started && !has_ended},
          {"thaw", has_ended && schedule.hides(time)},
          {"finalise", has_ended && !settled.finalised},
          {"release", has_ended && !settled.released}};
}

web::Response jury_page(const PageContext& page) {
  const ContestState& state = *page.state;
  Json problems = Json::array();
  for (const auto& problem : page.service.problem_set.all()) {
    const std::string& label = problem->listed.label;
    problems.push_back(
        {{"balloon", page.balloon(label)},
         {"title", problem->title()},
         {"sent", std::ranges::count(state.submissions, label, &TeamSubmission::problem)}});
  }
  const auto when = [](std::optional<Instant> time) {
    return time ? format_time("%Y-%m-%d %H:%M:%S %Z", *time, Zone::local()) : "";
  };
  const auto is_queued = [](const TeamSubmission& one) { return !one.judgement; };
  return page.render(
      "jury", "Jury",
      {{"can", allowed_actions(state.schedule, page.time)},
       {"starts", when(state.schedule.start())},
       {"freezes", when(state.schedule.freeze())},
       {"ends", when(state.schedule.end())},
       {"teams", state.teams.size()},
       {"total", state.submissions.size()},
       {"problems", std::move(problems)},
       {"is_rejudging", std::ranges::any_of(state.submissions, &TeamSubmission::rejudge)},
       {"faults", page.latest_rows(&TeamSubmission::needs_jury, queue_rows_limit)},
       {"queue", page.latest_rows(is_queued, queue_rows_limit)}});
}

template <void (Schedule::*Act)(Instant)>
web::Response run_schedule_action(const PageContext& page) {
  page.service.store.change_schedule([](Schedule& schedule) { (schedule.*Act)(now()); });
  return web::redirect("/jury");
}

web::Response extend_contest(const PageContext& page) {
  const std::int64_t minutes = parse_whole(trim(page.context.field("minutes"))).value_or(0);
  if (minutes < 1 || minutes > longest_extension) {
    throw web::HttpError(
        400, "You can extend it by 1 to " + count_of(longest_extension, "minute") + ".");
  }
  page.service.store.change_schedule(
      [&](Schedule& schedule) { schedule.extend(now(), std::chrono::minutes(minutes)); });
  return web::redirect("/jury");
}

std::string exported_csv(ContestService& service) {
  return standings_csv(service.config, service.jury_boards.of(*service.store.state(), now())->rows);
}

std::string exported_html(ContestService& service) {
  const std::shared_ptr<const ContestState> state = service.store.state();
  return standings_html(service.config, state->schedule, *service.jury_boards.of(*state, now()));
}

web::Response finalise_contest(const PageContext& page) {
  web::Response response = run_schedule_action<&Schedule::finalise>(page);
  write_file(page.service.folder / "standings.csv", exported_csv(page.service));
  write_file(page.service.folder / "standings.html", exported_html(page.service));
  return response;
}

web::Response retry_faults(const PageContext& page) {
  Words reloaded;
  for (const TeamSubmission& one : page.state->submissions) {
    if (!one.needs_jury() || contains(reloaded, one.problem)) continue;
    page.service.reload(one.problem);
    reloaded.push_back(one.problem);
  }
  page.service.store.retry();
  return web::redirect("/jury");
}

web::Response teams_page(const PageContext& page) {
  Json teams = Json::array();
  for (const Team& team : page.state->teams) {
    teams.push_back({{"id", team.id}, {"name", team.name}, {"affiliation", team.affiliation}});
  }
  return page.render("teams", "Teams", {{"teams", std::move(teams)}});
}

web::Response slips_page(const PageContext& page) {
  const std::string& only = web::value_of(page.context.query, "team");
  Json slips = Json::array();
  for (const Team& team : page.state->teams) {
    if (!only.empty() && team.id != only) continue;
    slips.push_back({{"id", team.id},
                     {"name", team.name},
                     {"password", page.service.credentials.password_of(team.id)}});
  }
  // The jury is often at 127.0.0.1, which is no use to the teams.
  const web::Request& request = page.context.request;
  const std::string& host = request.header("host");
  const bool is_loopback = host.starts_with("127.") || host.starts_with("localhost");
  const std::string address = is_loopback && !page.service.network_url.empty()
                                  ? page.service.network_url
                                  : (request.is_secure ? "https://" : "http://") + host;
  return page.render("slips", "Login slips", {{"slips", std::move(slips)}, {"address", address}});
}

web::Response issue_password(ContestService& service, const std::string& team) {
  service.credentials.issue(team);
  return web::redirect("/jury/slips?team=" + team);
}

web::Response post_team(const PageContext& page) {
  const web::RequestContext& context = page.context;
  const Team team = page.service.store.add_team(
      {context.field("user"), context.field("name"), context.field("affiliation")});
  return issue_password(page.service, team.id);
}

web::Response reset_password(const PageContext& page) {
  const Team* team = page.state->find_team(page.context.part("team"));
  if (team == nullptr) throw web::HttpError(404, "There is no such team.");
  return issue_password(page.service, team->id);
}

}  // namespace

void add_jury_pages(web::Site& site, ContestService& service) {
  const web::Access jury = web::only(jury_role);
  site.get("/jury", jury, with_page_context(service, jury_page));
  site.post("/jury/start", jury,
            with_page_context(service, run_schedule_action<&Schedule::start_now>));
  site.post("/jury/extend", jury, with_page_context(service, extend_contest));
  site.post("/jury/end", jury, with_page_context(service, run_schedule_action<&Schedule::end_now>));
  site.post("/jury/thaw", jury, with_page_context(service, run_schedule_action<&Schedule::thaw>));
  site.post("/jury/finalise", jury, with_page_context(service, finalise_contest));
  site.post("/jury/release", jury,
            with_page_context(service, run_schedule_action<&Schedule::release>));
  site.post("/jury/retry", jury, with_page_context(service, retry_faults));
  site.get("/jury/teams", jury, with_page_context(service, teams_page));
  site.post("/jury/teams", jury, with_page_context(service, post_team), web::HandlerPool::password);
  site.post("/jury/teams/{team}/password", jury, with_page_context(service, reset_password),
            web::HandlerPool::password);
  site.get("/jury/slips", jury, with_page_context(service, slips_page));
  site.get("/jury/standings.csv", jury, [&service](const web::RequestContext& /*context*/) {
    return web::download("standings.csv", "text/csv; charset=utf-8", exported_csv(service));
  });
  site.get("/jury/standings.html", jury, [&service](const web::RequestContext& /*context*/) {
    return web::download("standings.html", "text/html; charset=utf-8", exported_html(service));
  });
}

}  // namespace nonet::contest
