#include "judge/contest/pages/clarification_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/contest/pages/page_context.hpp"

namespace nonet::contest {
namespace {

constexpr size_t message_limit = 4000;

web::Response clarifications_page(const PageContext& page) {
  std::vector<const Clarification*> seen;
  for (const Clarification& one : page.state->clarifications) {
    if (page.viewer.sees(one)) seen.push_back(&one);
  }
  std::ranges::sort(seen, std::greater(), [](const Clarification* one) {
    return std::tuple(one->answer.empty(), one->time, one->id);
  });
  const Schedule& schedule = page.state->schedule;
  Json values{{"items", Json::array()}, {"labels", Json::array()}};
  for (const Clarification* one : seen) {
    const bool knows_asker = page.viewer.is_jury || one->team == page.viewer.team;
    values["items"].push_back(
        {{"id", one->id},
         {"at", schedule.has_started(one->time) ? clock_text(schedule.elapsed(one->time)) : ""},
         {"asker", knows_asker ? one->team : ""},
         {"balloon", page.balloon(one->problem)},
         {"question", one->question},
         {"answer", one->answer},
         {"is_public", one->is_public}});
  }
  if (schedule.has_started(page.time)) {
    for (const ListedProblem& listed : page.service.config.problems)
      values["labels"] += listed.label;
  }
  return page.render("clarifications", "Clarifications", std::move(values));
}

std::string typed_message(const PageContext& page) {
  std::string text = printable(unix_line_ends(std::string(trim(page.context.field("text")))));
  if (text.empty() || text.size() > message_limit) {
    throw web::HttpError(
        400, "Go back, and write between 1 and " + count_of(message_limit, "byte") + ".");
  }
  return text;
}

web::Response post_clarification(const PageContext& page) {
  Clarification one{.team = page.viewer.team, .time = page.time};
  const auto problem = page.service.problem_set.find(page.context.field("problem"));
  if (problem && page.state->schedule.has_started(page.time)) one.problem = problem->listed.label;
  one.is_public = page.viewer.is_jury;
  (one.is_public ? one.answer : one.question) = typed_message(page);
  if (const int wait = one.is_public ? 0 : page.service.question_rate.take(one.team, page.time)) {
    throw web::HttpError(
        429, "That is a lot of questions. Ask again in " + count_of(wait, "second") + ".", wait);
  }
  page.service.store.add_clarification(one);
  return web::redirect("/clarifications");
}

web::Response post_answer(const PageContext& page) {
  page.service.store.answer(parse_whole(page.context.part("id")).value_or(0), typed_message(page),
                            page.context.field("to") == "all", page.time);
  return web::redirect("/clarifications");
}

}  // namespace

void add_clarification_pages(web::Site& site, ContestService& service) {
  site.get("/clarifications", web::members, with_page_context(service, clarifications_page));
  site.post("/clarifications", web::members, with_page_context(service, post_clarification));
  site.post("/jury/clarifications/{id}", web::only(jury_role),
            with_page_context(service, post_answer));
}

}  // namespace nonet::contest
