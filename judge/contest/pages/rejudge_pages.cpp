#include "judge/contest/pages/rejudge_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/contest/judging/feedback.hpp"
#include "judge/contest/pages/page_context.hpp"

namespace nonet::contest {
namespace {

bool is_a_change(const TeamSubmission& one) {
  return !one.judgement || one.proposal->verdict != one.judgement->verdict ||
         one.proposal->score != one.judgement->score ||
         one.proposal->points != one.judgement->points;
}

// The teams whose rows would differ if the rejudge were applied.
Json standing_changes(const PageContext& page) {
  ContestState after = *page.state;
  for (TeamSubmission& one : after.submissions) {
    if (takes_proposal(one)) one.judgement = one.proposal;
  }
  std::map<std::string, ScoreboardRow> before;
  for (const ScoreboardRow& row : page.standings(*page.state)) before[row.team.id] = row;
  const auto figures = [](const ScoreboardRow& row) {
    return Json{
        {"rank", row.rank}, {"score", points_text(row.score)}, {"penalty", row.penalty.count()}};
  };
  Json moves = Json::array();
  for (const ScoreboardRow& row : page.standings(after)) {
    const Json old = figures(before.at(row.team.id));
    if (old == figures(row)) continue;
    moves.push_back({{"name", row.team.name}, {"from", old}, {"to", figures(row)}});
  }
  return moves;
}

web::Response rejudge_page(const PageContext& page) {
  Json changes = Json::array();
  size_t total = 0;
  size_t done = 0;
  for (const TeamSubmission& one : page.state->submissions) {
    total += one.rejudge != 0 ? 1 : 0;
    done += one.proposal ? 1 : 0;
    if (!one.proposal || !is_a_change(one)) continue;
    Json row = page.row(one);
    row["proposed"] = {{"badge", page.badge(one.proposal)}};
    row["is_kept"] = !takes_proposal(one);
    changes.push_back(std::move(row));
  }
  return page.render("rejudge", "Rejudge",
                     {{"total", total},
                      {"done", done},
                      {"is_finished", done == total},
                      {"changes", std::move(changes)},
                      {"moves", standing_changes(page)}});
}

web::Response rejudge_submission(const PageContext& page) {
  const TeamSubmission& chosen = own_submission(*page.state, page.viewer, page.context.part("id"));
  page.service.reload(chosen.problem);
  page.service.store.rejudge([&](const TeamSubmission& one) { return one.id == chosen.id; });
  return web::redirect("/jury/rejudge");
}

web::Response rejudge_problem(const PageContext& page) {
  const std::shared_ptr<const ContestProblem> problem =
      page.service.problem_set.find(page.context.part("label"));
  if (!problem) throw web::HttpError(404, "There is no such problem.");
  page.service.reload(problem->listed.label);
  page.service.store.rejudge([&](const TeamSubmission& one) {
    return one.problem == problem->listed.label && !(one.judgement && one.judgement->is_by_hand);
  });
  return web::redirect("/jury/rejudge");
}

template <bool Apply>
web::Response close_rejudge(const PageContext& page) {
  page.service.store.close_rejudge(Apply);
  return web::redirect("/jury");
}

}  // namespace

void add_rejudge_pages(web::Site& site, ContestService& service) {
  const web::Access jury = web::only(jury_role);
  site.get("/jury/rejudge", jury, with_page_context(service, rejudge_page));
  site.post("/jury/submissions/{id}/rejudge", jury, with_page_context(service, rejudge_submission));
  site.post("/jury/problems/{label}/rejudge", jury, with_page_context(service, rejudge_problem));
  site.post("/jury/rejudge/apply", jury, with_page_context(service, close_rejudge<true>));
  site.post("/jury/rejudge/cancel", jury, with_page_context(service, close_rejudge<false>));
}

}  // namespace nonet::contest
