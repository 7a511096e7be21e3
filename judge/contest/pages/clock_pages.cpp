#include "judge/contest/pages/clock_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/contest/pages/jury_action.hpp"

namespace nonet::contest {
namespace {

constexpr std::int64_t longest_extension = 60 * 24 * 30;  // in minutes

Done change_clock(const PageContext& page, void (Schedule::*act)(Instant), const char* text) {
  page.service.store.change_schedule([&](Schedule& schedule) { (schedule.*act)(now()); });
  return {text};
}

Done move_end(const PageContext& page, const std::function<void(Schedule&)>& act) {
  page.service.store.change_schedule(act);
  return {"moved the end to " + local_time(page.service.store.state()->schedule.end())};
}

Done extend_contest(const PageContext& page) {
  const std::int64_t minutes = parse_whole(trim(page.context.field("minutes"))).value_or(0);
  if (minutes < 1 || minutes > longest_extension) {
    throw web::HttpError(
        400, "You can extend it by 1 to " + count_of(longest_extension, "minute") + ".");
  }
  return move_end(
      page, [&](Schedule& schedule) { schedule.extend(now(), std::chrono::minutes(minutes)); });
}

Instant typed_end(const std::string& text) {
  const auto written = parse_time(text);
  if (!written || !written->has_time_of_day)
    throw web::HttpError(400, "Write the end as a date and a time, such as 2027-01-15 18:00.");
  return written->in(Zone::local());
}

Done set_end(const PageContext& page) {
  const Instant end = typed_end(page.context.field("end"));
  return move_end(page, [&](Schedule& schedule) { schedule.set_end(now(), end); });
}

// With an end in its query, it shows what that would mean, and asks for a confirmation.
web::Response clock_page(const PageContext& page) {
  const std::string& typed = web::value_of(page.context.query, "end");
  Schedule next = page.schedule;
  Json values{{"seen", version_of(*page.state, "clock")},
              {"freezes", local_time(next.freeze())},
              {"ends", local_time(next.end())}};
  if (!typed.empty()) {
    next.set_end(page.time, typed_end(typed));
    const size_t lost =
        std::ranges::count_if(page.state->submissions, [&](const TeamSubmission& one) {
          const Team* team = page.state->find_team(one.team);
          return team != nullptr && next.for_team(*team).has_ended(one.time);
        });
    values["next"] = {{"end", iso_text(*next.end())},
                      {"new_end", local_time(next.end())},
                      {"new_freeze", local_time(next.freeze())},
                      {"length", clock_text(next.duration())},
                      {"has_passed", next.has_ended(page.time)},
                      {"lost", lost == 0 ? "" : count_of(lost, "submission")}};
  }
  values["field"] = format_time("%Y-%m-%dT%H:%M:%S", next.end().value_or(page.time), Zone::local());
  return page.render("clock", "Set the end", std::move(values));
}

}  // namespace

void add_clock_pages(web::Site& site, ContestService& service) {
  const auto add = [&](const std::string& name, JuryAction act) {
    add_jury_action(site, service, "/jury/" + name, "clock", act);
  };
  add("start", [](const PageContext& page) {
    return change_clock(page, &Schedule::start_now, "started the contest");
  });
  add("end", [](const PageContext& page) {
    return change_clock(page, &Schedule::end_now, "ended the contest");
  });
  add("thaw", [](const PageContext& page) {
    return change_clock(page, &Schedule::thaw, "thawed the scoreboard");
  });
  add("release", [](const PageContext& page) {
    return change_clock(page, &Schedule::release, "released the hidden cases");
  });
  add("extend", extend_contest);
  add("clock", set_end);
  site.get("/jury/clock", web::only(jury_role), with_page_context(service, clock_page));
}

}  // namespace nonet::contest
