#include "judge/contest/pages/rejudge_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/contest/judging/feedback.hpp"
#include "judge/contest/pages/jury_action.hpp"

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

// Where and how a judgement's program first failed; or "".
std::string first_failure(const PageContext& page, std::int64_t id,
                          const std::optional<Judgement>& judgement) {
  if (!judgement) return "";
  const Json report = Json::parse(page.service.store.report(id, *judgement));
  if (report.value("failures", Json::array()).empty())
    return report.value("full", Json::object()).value("message", "");
  const Json& failure = report["failures"][0];
  const std::string said = failure.value("staff_message", "");
  const std::string why = said.empty() ? failure.value("reason", "") : said;
  return failure.value("verdict", "") + " on " + failure.value("group", "") + "/" +
         failure.value("name", "") + (why.empty() ? "" : ": " + printable_line(clip(why, 200)));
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
    row["why"] = first_failure(page, one.id, one.judgement);
    row["proposed"] = {{"badge", page.badge(one.proposal)},
                       {"why", first_failure(page, one.id, one.proposal)}};
    row["is_kept"] = !takes_proposal(one);
    changes.push_back(std::move(row));
  }
  return page.render("rejudge", "Rejudge",
                     {{"total", total},
                      {"seen", version_of(*page.state, "rejudge")},
                      {"done", done},
                      {"is_finished", done == total},
                      {"changes", std::move(changes)},
                      {"moves", standing_changes(page)}});
}

Done rejudge_submission(const PageContext& page) {
  const TeamSubmission& chosen = own_submission(*page.state, page.viewer, page.context.part("id"));
  page.service.reload(chosen.problem);
  page.service.store.rejudge([&](const TeamSubmission& one) { return one.id == chosen.id; });
  return {"began to rejudge submission " + std::to_string(chosen.id), "/jury/rejudge"};
}

std::string reload_problem_in_path(const PageContext& page) {
  const auto problem = page.service.problem_set.find(page.context.part("label"));
  if (!problem) throw web::HttpError(404, "There is no such problem.");
  page.service.reload(problem->listed.label);
  return problem->listed.label;
}

Done reload_problem(const PageContext& page) {
  return {"read problem " + reload_problem_in_path(page) + " again"};
}

Done rejudge_problem(const PageContext& page) {
  const std::string label = reload_problem_in_path(page);
  page.service.store.rejudge([&](const TeamSubmission& one) {
    return one.problem == label && !(one.judgement && one.judgement->is_by_hand);
  });
  return {"began to rejudge problem " + label, "/jury/rejudge"};
}

template <bool Apply>
Done close_rejudge(const PageContext& page) {
  page.service.store.close_rejudge(Apply);
  return {Apply ? "applied the rejudge" : "cancelled the rejudge"};
}

// A problem that is still faulty does not hold up the others.
Done retry_faults(const PageContext& page) {
  Words labels;
  for (const TeamSubmission& one : page.state->submissions) {
    if (one.needs_jury()) add_new(labels, {one.problem});
  }
  Words faulty;
  Words causes;
  for (const std::string& label : labels) {
    try {
      page.service.reload(label);
    } catch (const Refused& error) {
      faulty.push_back(label);
      causes.push_back(error.refusal.cause);
    }
  }
  page.service.store.retry(faulty);
  if (!faulty.empty() && faulty == labels)
    throw Refused(Refusal::Code::wrong_state, join(causes, "; "), "fix it first");
  if (faulty.empty()) return {"queued again what could not be judged"};
  return {"queued again what could not be judged, but " + join(causes, "; "), "/jury/log"};
}

}  // namespace

void add_rejudge_pages(web::Site& site, ContestService& service) {
  site.get("/jury/rejudge", web::only(jury_role), with_page_context(service, rejudge_page));
  add_jury_action(site, service, "/jury/submissions/{id}/rejudge", "submission/",
                  rejudge_submission);
  add_jury_action(site, service, "/jury/problems/{label}/reload", "problem/", reload_problem);
  add_jury_action(site, service, "/jury/problems/{label}/rejudge", "problem/", rejudge_problem);
  add_jury_action(site, service, "/jury/rejudge/apply", "rejudge", close_rejudge<true>);
  add_jury_action(site, service, "/jury/rejudge/cancel", "rejudge", close_rejudge<false>);
  add_jury_action(site, service, "/jury/retry", "retry", retry_faults);
}

}  // namespace nonet::contest
