#include "judge/contest/judging/feedback.hpp"

#include <nlohmann/json.hpp>

#include "judge/web/http.hpp"

namespace nonet::contest {

const TeamSubmission& own_submission(const ContestState& state, const Viewer& viewer,
                                     std::string_view id) {
  const TeamSubmission* found = state.find_submission(id);
  if (found == nullptr || !viewer.sees_source(*found)) {
    throw Refused(Refusal::Code::not_found, "you have no such submission");
  }
  return *found;
}

Json feedback_for(ContestStore& store, const ContestConfig& config, const ContestState& state,
                  const Viewer& viewer, const TeamSubmission& submission) {
  if (!viewer.sees_verdict(submission, state.schedule)) return Json::object();
  Json report = Json::parse(store.report(submission.id, *submission.judgement));
  if (report.empty() || (submission.judgement->is_by_hand && !viewer.is_jury))
    return Json::object();
  if (submission.judgement->is_by_hand) report["full"].erase("text");
  const bool is_released = state.schedule.settled.released.has_value();
  Json seen =
      std::move(report[viewer.is_jury || is_released || config.is_practice ? "full" : "brief"]);
  Json& failures = report["failures"];
  if (viewer.is_jury) {
    for (const char* key : {"failures", "cases", "suite"}) seen[key] = std::move(report[key]);
  } else if (is_released && !failures.empty()) {
    failures[0].erase("staff_message");
    seen["failures"] = Json::array({failures[0]});
  }
  return seen;
}

}  // namespace nonet::contest
