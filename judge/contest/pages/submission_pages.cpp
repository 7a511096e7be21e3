#include "judge/contest/pages/submission_pages.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/contest/judging/feedback.hpp"
#include "judge/contest/judging/judgement_report.hpp"
#include "judge/contest/pages/jury_action.hpp"

namespace nonet::contest {
namespace {

constexpr size_t page_of_submissions = 100;
constexpr std::array decisions{Verdict::ac,  Verdict::wa,  Verdict::tle, Verdict::mle,
                               Verdict::ole, Verdict::rte, Verdict::ce};

const TeamSubmission& submission_in_path(const PageContext& page) {
  return own_submission(*page.state, page.viewer, page.context.part("id"));
}

// Invisible characters are shown, since they are often the only difference.
void prepare_case(Json& one) {
  one["words"] = join(one.value("arguments", Words()), " ");
  for (const char* key : {"expected", "output"}) one[key] = show_invisibles(one.value(key, ""));
  for (const char* key : {"input", "errors", "message"}) one[key] = printable(one.value(key, ""));
}

// Makes a stored report fit the template.
void prepare_feedback(Json& feedback) {
  if (feedback.empty()) return;
  feedback.erase("text");
  feedback.erase("id");
  feedback["compiler_output"] = printable(trim(feedback.value("compiler_output", "")));
  if (feedback["cases_run"] == 0) feedback["groups"] = Json::array();
  for (Json& group : feedback["groups"]) {
    const bool was_run = group["cases_run"] != 0;
    group["tone"] = !was_run ? "" : group["verdict"] == "AC" ? "good" : "bad";
    if (!was_run) group["verdict"] = "skipped";
    group["needs"] = list_of(group.value("blocked_by", Words()));
    group["passed"] = group["cases_passed"].dump() + " of " + group["cases"].dump();
    group["points"] =
        group["max_score"] == 0 ? "" : group["score"].dump() + " of " + group["max_score"].dump();
  }
  for (Json& finding : feedback["findings"]) {
    finding["heading"] = finding["code"] == "failing-input" ? "An input that it gets wrong"
                         : finding.contains("line")         ? "A line to look at"
                                                            : "What seems to be wrong";
    if (!finding.contains("counterexample")) continue;
    Json& example = finding["counterexample"];
    prepare_case(example);
    example["svg"] = base64_encode(example.value("svg", ""));
  }
  if (!feedback.contains("failures") || feedback["failures"].empty()) {
    feedback["failures"] = Json::array();
    if (feedback.contains("visible_failure")) feedback["failures"] += feedback["visible_failure"];
  }
  for (Json& failure : feedback["failures"]) prepare_case(failure);
  feedback.erase("cases");
}

web::Response submission_page(const PageContext& page) {
  ContestService& service = page.service;
  const TeamSubmission& one = submission_in_path(page);
  Json values = page.row(one);
  values["title"] = service.problem_set.find(one.problem)->title();
  values["is_delayed"] = one.needs_jury() && !page.viewer.is_jury;
  values["is_by_hand"] = one.judgement && one.judgement->is_by_hand;
  values["is_being_explained"] = job_for(one, page.state->schedule) == JudgingJob::Kind::explain;
  values["feedback"] = feedback_for(service.store, service.config, *page.state, page.viewer, one);
  prepare_feedback(values["feedback"]);
  for (const NamedBlob& file : service.store.files(one.id)) {
    values["files"].push_back(
        {{"name", file.name},
         {"source", printable(unix_line_ends(to_utf8(file.contents.text())))}});
  }
  values["can_resubmit"] = one.team == page.viewer.submitter() && values["files"].size() == 1 &&
                           !why_closed(*page.state, one.team, page.time);
  values["can_change"] = page.viewer.is_jury && !page.schedule.settled.finalised;
  values["seen"] = version_of(*page.state, "submission/" + std::to_string(one.id));
  values["contest_id"] = service.config.id;
  for (const Verdict verdict : decisions) {
    values["decisions"].push_back({{"value", to_text(verdict)}, {"text", in_words(verdict)}});
  }
  return page.render("submission", "Submission " + std::to_string(one.id), std::move(values));
}

web::Response cases_page(const PageContext& page) {
  ContestService& service = page.service;
  const TeamSubmission& one = submission_in_path(page);
  const Json report = feedback_for(service.store, service.config, *page.state, page.viewer, one);
  const std::shared_ptr<const ContestProblem> problem = service.problem_set.find(one.problem);
  const bool has_names = report.value("suite", "") == suite_key(problem->model);
  Json cases = Json::array();
  for (const Json& ran : report.value("cases", Json::array())) {
    const size_t index = ran[0];
    cases.push_back({{"name", has_names ? problem->model.label(problem->model.cases[index])
                                        : "case " + std::to_string(index + 1)},
                     {"verdict", ran[1]},
                     {"tone", ran[1] == "AC" ? "good" : "bad"},
                     {"time", ran[2]},
                     {"memory", ran[3]}});
  }
  return page.render("cases", "Cases of submission " + std::to_string(one.id),
                     {{"id", one.id}, {"cases", std::move(cases)}});
}

web::Response submissions_page(const PageContext& page) {
  const auto filter = [&](std::string_view name) {
    return std::string(trim(web::value_of(page.context.query, name)));
  };
  // A whole name or user name means that team alone. Otherwise, a part of a name will do.
  const std::string team = folded(filter("team"));
  std::set<std::string> whole;
  std::set<std::string> partly{team};
  for (const Team& one : team.empty() ? std::vector<Team>() : page.state->teams) {
    if (folded(one.name) == team || lower(one.id) == team) whole.insert(one.id);
    if (has_text(folded(one.name), team)) partly.insert(one.id);
  }
  const std::set<std::string>& teams = whole.empty() ? partly : whole;
  const std::string problem = lower(filter("problem"));
  const std::string verdict = lower(filter("verdict"));
  const std::optional<std::int64_t> before = parse_whole(filter("before"));
  Json list = page.latest_rows(
      [&](const TeamSubmission& one) {
        const std::string code = one.judgement ? to_text(one.judgement->verdict) : "pending";
        return (!before || one.id < *before) && (team.empty() || teams.contains(one.team)) &&
               (problem.empty() || lower(one.problem) == problem) &&
               (verdict.empty() || lower(code) == verdict);
      },
      page_of_submissions);
  const Json oldest = list["more"] == 0 ? Json() : list["rows"].back()["id"];
  return page.render("submissions", "Submissions",
                     {{"list", std::move(list)},
                      {"oldest", oldest},
                      {"filter",
                       {{"team", filter("team")},
                        {"problem", filter("problem")},
                        {"verdict", filter("verdict")}}}});
}

Done decide(const PageContext& page) {
  const TeamSubmission& one = submission_in_path(page);
  const auto* verdict = std::ranges::find(decisions, page.context.field("verdict"),
                                          [](Verdict each) { return to_text(each); });
  if (verdict == decisions.end()) throw web::HttpError(400, "Choose a verdict.");
  Judgement judgement{.verdict = *verdict, .started = page.time, .ended = page.time};
  if (*verdict == Verdict::ac) {
    const std::shared_ptr<const ContestProblem> problem =
        page.service.problem_set.find(one.problem);
    judgement.score = round_points(problem->model.max_score());
    for (const problem::Group& group : problem->model.groups) {
      if (group.points > 0) judgement.points[group.name] = group.points;
    }
  }
  page.service.store.decide(one.id, judgement);
  const std::string id = std::to_string(one.id);
  return {"gave submission " + id + " the verdict " + to_text(*verdict), "/submissions/" + id};
}

}  // namespace

void add_submission_pages(web::Site& site, ContestService& service) {
  const web::Access jury = web::only(jury_role);
  site.get("/submissions/{id}", web::members, with_page_context(service, submission_page));
  site.get("/jury/submissions", jury, with_page_context(service, submissions_page));
  site.get("/jury/submissions/{id}/cases", jury, with_page_context(service, cases_page));
  add_jury_action(site, service, "/jury/submissions/{id}/verdict", "submission/", decide);
}

}  // namespace nonet::contest
