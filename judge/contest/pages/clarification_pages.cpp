#include "judge/contest/pages/clarification_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/contest/pages/jury_action.hpp"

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
  const Schedule& schedule = page.schedule;
  Json values{{"items", Json::array()}, {"labels", Json::array()}, {"seen", new_form_key()}};
  for (const Clarification* one : seen) {
    const bool knows_asker = page.viewer.is_jury || one->team == page.viewer.team;
    values["items"].push_back(
        {{"id", one->id},
         {"seen", version_of(*page.state, "question/" + std::to_string(one->id))},
         {"at", schedule.has_started(one->time) ? clock_text(schedule.elapsed(one->time)) : ""},
         {"asker", knows_asker ? page.name_of(one->team) : ""},
         {"balloon", page.balloon(one->problem)},
         {"question", one->question},
         {"answer", one->answer},
         {"is_public", one->is_public}});
  }
  if (page.viewer.sees_problems(schedule, page.time)) {
    for (const ListedProblem& listed : page.service.config.problems)
      values["labels"] += listed.label;
  }
  return page.render("clarifications", "Clarifications", std::move(values));
}

std::string typed_message(const PageContext& page) {
  std::string text = printable(unix_line_ends(std::string(trim(page.context.field("text")))));
  if (text.empty() || character_count(text) > message_limit) {
    throw web::HttpError(400, "Write between 1 and " + count_of(message_limit, "character") + ".");
  }
  return text;
}

Clarification new_clarification(const PageContext& page) {
  Clarification one{.team = page.viewer.team, .time = page.time};
  const auto problem = page.service.problem_set.find(page.context.field("problem"));
  if (problem && page.viewer.sees_problems(page.schedule, page.time))
    one.problem = problem->listed.label;
  one.is_public = page.viewer.is_jury;
  (one.is_public ? one.answer : one.question) = typed_message(page);
  return one;
}

Done announce(const PageContext& page) {
  const Clarification one = new_clarification(page);
  page.service.store.add_clarification(one);
  return {"announced " + in_quotes(one.answer), "/clarifications"};
}

web::Response post_clarification(const PageContext& page) {
  if (page.viewer.is_jury) return run_jury_action(page.service, page.context, "", announce);
  const Clarification one = new_clarification(page);
  if (const int wait = page.service.question_rate.take(one.team, page.time)) {
    throw web::HttpError(
        429, "That is a lot of questions. Ask again in " + count_of(wait, "second") + ".", wait);
  }
  page.service.store.add_clarification(one);
  return web::redirect("/clarifications");
}

Done answer_question(const PageContext& page) {
  const std::int64_t id = parse_whole(page.context.part("id")).value_or(0);
  const bool is_public = page.context.field("to") == "all";
  page.service.store.answer(id, typed_message(page), is_public, page.time);
  return {
      "answered question " + std::to_string(id) + (is_public ? " to all teams" : " to its team"),
      "/clarifications"};
}

}  // namespace

void add_clarification_pages(web::Site& site, ContestService& service) {
  site.get("/clarifications", web::members, with_page_context(service, clarifications_page));
  site.post("/clarifications", web::members, with_page_context(service, post_clarification));
  add_jury_action(site, service, "/jury/clarifications/{id}", "question/", answer_question);
}

}  // namespace nonet::contest
