// The jury's first page, its log, and the results.

#include "judge/contest/pages/jury_pages.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/contest/model/reveal.hpp"
#include "judge/contest/pages/jury_action.hpp"
#include "judge/contest/scoreboard/exports.hpp"

namespace nonet::contest {
namespace {

constexpr size_t queue_rows_limit = 20;

Json allowed_actions(const ContestState& state, Instant time) {
  const Schedule& schedule = state.schedule;
  const Milestones& settled = schedule.settled;
  const bool has_started = schedule.has_started(time);
  const bool is_over = schedule.has_ended_for_all(time);
  return {{"start", !has_started},
          {"extend", has_started && !schedule.are_results_out()},
          {"move", schedule.start() && !schedule.are_results_out()},
          {"end", has_started && !schedule.has_ended(time)},
          {"thaw", is_over && schedule.hides(time)},
          {"finalise", is_over && !settled.finalised && !unfinished_judging(state)},
          {"release", is_over && !settled.released}};
}

Json problem_rows(const PageContext& page) {
  Json problems = Json::array();
  for (const auto& problem : page.service.problem_set.all()) {
    const std::string& label = problem->listed.label;
    const auto can_be_rejudged = [&](const TeamSubmission& one) {
      return one.problem == label && !(one.judgement && one.judgement->is_by_hand);
    };
    const auto& submissions = page.state->submissions;
    problems.push_back(
        {{"balloon", page.balloon(label)},
         {"title", problem->title()},
         {"warnings", problem->warnings},
         {"seen", version_of(*page.state, "problem/" + label)},
         {"can_rejudge",
          !page.schedule.settled.finalised && std::ranges::any_of(submissions, can_be_rejudged)},
         {"sent", std::ranges::count(submissions, label, &TeamSubmission::problem)}});
  }
  return problems;
}

// The different reasons why the latest submissions that need the jury could not be judged.
Words fault_messages(const PageContext& page, const Json& rows) {
  Words messages;
  for (const Json& row : rows) {
    const TeamSubmission& one = page.state->submissions.at(row["id"].get<size_t>() - 1);
    const Json report = Json::parse(page.service.store.report(one.id, one.judgement.value()));
    add_new(messages, {report.value("full", Json::object()).value("message", "")});
  }
  return messages;
}

web::Response jury_page(const PageContext& page) {
  const ContestState& state = *page.state;
  const Schedule& schedule = state.schedule;
  const auto is_queued = [](const TeamSubmission& one) { return !one.judgement; };
  Json faults = page.latest_rows(&TeamSubmission::needs_jury, queue_rows_limit);
  faults["messages"] = fault_messages(page, faults["rows"]);
  faults["seen"] = version_of(state, "retry");
  const bool is_late = schedule.has_ended(page.time) && !schedule.settled.finalised;
  const auto unfinished = is_late ? unfinished_judging(state) : std::nullopt;
  return page.render(
      "jury", "Jury",
      {{"can", allowed_actions(state, page.time)},
       {"seen", version_of(state, "clock")},
       {"starts", local_time(schedule.start())},
       {"freezes", local_time(schedule.freeze())},
       {"ends", local_time(schedule.end())},
       {"last_end", schedule.end() && schedule.overtime > Span()
                        ? local_time(*schedule.end() + schedule.overtime)
                        : ""},
       {"unfinished", unfinished ? for_sender(*unfinished) : ""},
       {"teams", state.teams.size()},
       {"total", state.submissions.size()},
       {"problems", problem_rows(page)},
       {"is_rejudging", std::ranges::any_of(state.submissions, &TeamSubmission::rejudge)},
       {"faults", std::move(faults)},
       {"queue", page.latest_rows(is_queued, queue_rows_limit)}});
}

web::Response log_page(const PageContext& page) {
  Json entries = Json::array();
  for (size_t left = page.state->log.size(); left > 0; --left) {
    const auto* entry = &page.state->log[left - 1];
    entries.push_back({{"time", local_time(entry->time)},
                       {"user", entry->user},
                       {"address", entry->address},
                       {"text", entry->text}});
  }
  return page.render("log", "Log", {{"entries", std::move(entries)}});
}

std::string caption_of(const PageContext& page, const Reveal::Shown& shown,
                       const std::vector<ScoreboardRow>& rows) {
  const std::string& label = page.service.config.problems.at(shown.problem).label;
  const bool is_icpc = page.service.config.scoring == Scoring::icpc;
  const ScoreboardRow& row = rows.at(shown.place);
  if (!shown.has_gained)
    return fmt::format("{} {} {}.", shown.team, is_icpc ? "did not solve" : "gains nothing on",
                       label);
  return fmt::format(
      "{} {} {}, and is now in place {}.", shown.team,
      is_icpc ? "solved" : "has " + points_text(row.cells[shown.problem].score) + " on", label,
      row.rank);
}

// The step is in the address, so the page can be reloaded, and can go back.
web::Response reveal_page(const PageContext& page) {
  ContestService& service = page.service;
  if (!page.schedule.has_ended_for_all(page.time))
    throw Refused(Refusal::Code::wrong_state, "the scoreboard is revealed after the end");
  ContestState frozen = *page.state;
  frozen.schedule.settled.thawed.reset();
  Reveal reveal(standings(service.config, frozen, {}, service.problem_set.combine_groups()),
                page.standings(*page.state), service.config.scoring,
                frozen.final_penalty.value_or(service.config.penalty));
  const std::int64_t wanted = parse_whole(web::value_of(page.context.query, "step")).value_or(0);
  std::int64_t step = 0;
  std::optional<Reveal::Shown> shown;
  for (; step < wanted && !reveal.is_finished(); ++step) shown = reveal.step();
  const std::vector<ScoreboardRow> rows = reveal.rows();
  return page.render("reveal", "Reveal",
                     {{"projector", true},
                      {"board", ""},
                      {"table", service.reveal_boards.draw(rows, reveal.current_team())},
                      {"caption", shown ? caption_of(page, *shown, rows) : ""},
                      {"is_first", step == 0},
                      {"before", std::to_string(step - 1)},
                      {"after", reveal.is_finished() ? 0 : step + 1},
                      {"can_thaw", page.schedule.hides(page.time)},
                      {"seen", version_of(*page.state, "clock")}});
}

std::string exported_csv(ContestService& service) {
  return standings_csv(service.config, service.jury_boards.of(*service.store.state(), now())->rows);
}

std::string exported_html(ContestService& service) {
  const std::shared_ptr<const ContestState> state = service.store.state();
  return standings_html(service.config, state->schedule, *service.jury_boards.of(*state, now()));
}

Done finalise_contest(const PageContext& page) {
  page.service.store.change_schedule([](Schedule& schedule) { schedule.finalise(now()); });
  page.service.keep_final_scores();
  write_file(page.service.folder / "standings.csv", exported_csv(page.service));
  write_file(page.service.folder / "standings.html", exported_html(page.service));
  return {"made the results final"};
}

}  // namespace

void add_jury_pages(web::Site& site, ContestService& service) {
  const web::Access jury = web::only(jury_role);
  site.get("/jury", jury, with_page_context(service, jury_page));
  site.get("/jury/log", jury, with_page_context(service, log_page));
  site.get("/jury/reveal", jury, with_page_context(service, reveal_page));
  add_jury_action(site, service, "/jury/finalise", "clock", finalise_contest);
  site.get("/jury/standings.csv", jury, [&service](const web::RequestContext& /*context*/) {
    return web::download("standings.csv", "text/csv; charset=utf-8", exported_csv(service));
  });
  site.get("/jury/standings.html", jury, [&service](const web::RequestContext& /*context*/) {
    return web::download("standings.html", "text/html; charset=utf-8", exported_html(service));
  });
}

}  // namespace nonet::contest
