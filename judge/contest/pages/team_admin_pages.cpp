// The pages on which the jury looks after teams.

#include "judge/contest/pages/team_admin_pages.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/contest/pages/jury_action.hpp"

namespace nonet::contest {
namespace {

using std::chrono::minutes;

std::string status_of(const Team& team) {
  return team.is_disqualified ? "disqualified" : team.is_hidden ? "hidden" : "ranked";
}

// What is unusual about a team: "hidden", "30 minutes extra", ...
Words marks_of(const Team& team) {
  Words marks;
  if (!team.is_ranked()) marks.push_back(status_of(team));
  if (team.extra_time > Span()) marks.push_back(clock_text(team.extra_time) + " extra");
  if (team.late_start > Span()) marks.push_back("starts " + clock_text(team.late_start) + " late");
  return marks;
}

Json team_values(const PageContext& page, const Team& team) {
  return {{"id", team.id},
          {"name", team.name},
          {"affiliation", team.affiliation},
          {"marks", marks_of(team)},
          {"is_" + status_of(team), true},
          {"extra_time", std::to_string(team.extra_time / minutes(1))},
          {"late_start", std::to_string(team.late_start / minutes(1))},
          {"is_final", page.schedule.settled.finalised.has_value()},
          {"seen", version_of(*page.state, "team/" + team.id)}};
}

const Team& team_in_path(const PageContext& page) {
  const Team* team = page.state->find_team(page.context.part("team"));
  if (team == nullptr) throw web::HttpError(404, "There is no such team.");
  return *team;
}

web::Response teams_page(const PageContext& page) {
  const auto teams =
      mapped(page.state->teams, [&](const Team& team) { return team_values(page, team); });
  return page.render("teams", "Teams",
                     {{"teams", teams},
                      {"seen", new_form_key()},
                      {"is_final", page.schedule.settled.finalised.has_value()}});
}

web::Response team_page(const PageContext& page) {
  return page.render("team", team_in_path(page).name, team_values(page, team_in_path(page)));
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

Done post_team(const PageContext& page) {
  const web::RequestContext& context = page.context;
  const Team team = page.service.store.add_team(
      {context.field("user"), context.field("name"), context.field("affiliation")});
  page.service.credentials.issue(team.id);
  return {"added the team " + team.id, "/jury/slips?team=" + team.id};
}

Done reset_password(const PageContext& page) {
  const std::string& id = team_in_path(page).id;
  page.service.credentials.issue(id);
  return {"gave " + id + " a new password", "/jury/slips?team=" + id};
}

// The form shows whole minutes, so a time that it leaves as it is keeps its seconds.
Span typed_minutes(const std::string& text, Span before) {
  const auto count = parse_whole(trim(text));
  if (!count || *count > longest_span / minutes(1))
    throw web::HttpError(400, "Write a team's time in whole minutes, such as 0 or 30.");
  return *count == before / minutes(1) ? before : minutes(*count);
}

// A field that is left out keeps its value.
Done change_team(const PageContext& page) {
  Team team = team_in_path(page);
  for (const auto& [name, value] : page.context.form.fields) {
    if (name == "name") team.name = value;
    if (name == "affiliation") team.affiliation = value;
    if (name == "extra_time") team.extra_time = typed_minutes(value, team.extra_time);
    if (name == "late_start") team.late_start = typed_minutes(value, team.late_start);
    if (name != "status") continue;
    team.is_hidden = value == "hidden";
    team.is_disqualified = value == "disqualified";
    if (status_of(team) != value)
      throw web::HttpError(400, "Choose ranked, hidden or disqualified.");
  }
  page.service.store.change_team(team);
  Words facts = marks_of(team);
  facts.insert(facts.begin(), "named " + in_quotes(team.name));
  if (team.is_ranked()) facts.emplace_back("ranked");
  return {fmt::format("changed the team {}: {}", team.id, join(facts, ", ")), "/jury/teams"};
}

}  // namespace

void add_team_admin_pages(web::Site& site, ContestService& service) {
  const web::Access jury = web::only(jury_role);
  site.get("/jury/teams", jury, with_page_context(service, teams_page));
  site.get("/jury/teams/{team}", jury, with_page_context(service, team_page));
  site.get("/jury/slips", jury, with_page_context(service, slips_page));
  add_jury_action(site, service, "/jury/teams", "", post_team, web::HandlerPool::password);
  add_jury_action(site, service, "/jury/teams/{team}", "team/", change_team);
  add_jury_action(site, service, "/jury/teams/{team}/password", "team/", reset_password,
                  web::HandlerPool::password);
}

}  // namespace nonet::contest
