#include "judge/contest/judging/judgement_report.hpp"

#include "judge/base/cache/hash.hpp"
#include "judge/base/formats/json_fields.hpp"
#include "judge/grading/scoring/score.hpp"
#include "judge/report/feedback.hpp"

namespace nonet::contest {
namespace {

constexpr size_t failures_kept = 10;

Json result_with_text(const grading::Result& result) {
  Json json = as_json(result);
  std::string text = report::feedback(result, {});
  if (result.cases_run == 0 && result.visible_failure) {
    text += "\nOn a sample:\n" + report::case_details(*result.visible_failure);
  }
  json["text"] = text;
  return json;
}

grading::Result without_secrets(grading::Result result, const problem::Problem& problem,
                                Scoring scoring) {
  result.first_failure.reset();
  result.visible_cases.clear();
  if (result.verdict != Verdict::ce) result.findings.clear();
  if (const auto& failure = result.visible_failure;
      failure && problem.groups[problem::find_group(problem, failure->group)].advisory) {
    result.visible_failure.reset();
  }
  if (result.visible_failure) result.visible_failure->hint.clear();
  for (grading::GroupResult& group : result.groups) group.hint.clear();
  if (scoring == Scoring::icpc) {
    result.groups.clear();
    result.cases_run = result.cases_passed = 0;
  }
  return result;
}

Json failure_json(const problem::Problem& problem, const problem::Case& one,
                  const grading::CaseResult& result) {
  Json json = as_json(grading::describe_case(problem, one, true, result));
  json["input"] = one.input.head(grading::excerpt_limit);  // even for an interactive problem
  json["staff_message"] = result.staff_message;
  return json;
}

}  // namespace

Judgement judgement_of(const grading::Result& result) {
  Judgement judgement{.verdict = result.verdict,
                      .slowest = std::chrono::round<Span>(result.slowest)};
  judgement.score = result.score.value_or(0);
  for (const grading::GroupResult& group : result.groups) {
    if (judgement.score > 0 && group.credited > 0) judgement.points[group.name] = group.credited;
  }
  return judgement;
}

std::string report_of(const problem::Problem& problem, Scoring scoring, grading::Result result,
                      const grading::CaseResults& cases) {
  result = grading::without_edits(std::move(result));
  if (scoring == Scoring::icpc) result.score.reset();
  Json ran = Json::array();
  Json failures = Json::array();
  for (size_t index = 0; index < cases.size(); ++index) {
    const std::optional<grading::CaseResult>& one = cases[index];
    if (!one) continue;
    ran.push_back({index, to_text(one->verdict), std::chrono::round<Span>(one->time).count(),
                   one->memory.count >> 10});
    const bool counts = !problem.groups[problem.cases[index].group].advisory;
    if (one->verdict != Verdict::ac && counts && failures.size() < failures_kept) {
      failures.push_back(failure_json(problem, problem.cases[index], *one));
    }
  }
  return json_text({{"brief", result_with_text(without_secrets(result, problem, scoring))},
                    {"full", result_with_text(result)},
                    {"failures", std::move(failures)},
                    {"cases", std::move(ran)},
                    {"suite", suite_key(problem)}},
                   -1);
}

std::string suite_key(const problem::Problem& problem) {
  Hasher names;
  for (const problem::Case& one : problem.cases) names.add(problem.label(one));
  return nonet::to_text(names.finish());
}

}  // namespace nonet::contest
