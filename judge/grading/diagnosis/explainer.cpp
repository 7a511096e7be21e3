// The judge's side of the explainer protocol, which docs/problems.md describes.

#include "judge/grading/diagnosis/explainer.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/grading/execution/runner.hpp"
#include "judge/grading/search/input_source.hpp"

namespace nonet::grading {
namespace {

constexpr int explainer_format = 1;
constexpr size_t explained_data_limit = 64 << 10;
constexpr size_t explanation_limit = 4 << 20;
constexpr size_t candidate_limit = 32;

Json text_or_null(const Blob& data) {
  return data.size() <= explained_data_limit ? Json(data.text()) : Json();
}

Blob explainer_request(const DiagnosisInput& subject) {
  const problem::Problem& problem = subject.prepared.problem;
  Json cases = Json::array();
  for (size_t index = 0; index < problem.cases.size(); ++index) {
    const problem::Case& one = problem.cases[index];
    const problem::Group& group = problem.groups[one.group];
    if (group.advisory) continue;
    const std::optional<CaseResult>& result = subject.cases[index];
    Json& entry = cases.emplace_back();
    entry["group"] = group.name;
    entry["name"] = one.name;
    entry["visible"] = problem.is_visible(one);
    entry["input"] = text_or_null(one.input);
    entry["expected"] = text_or_null(one.expected);
    entry["verdict"] = result ? Json(to_text(result->verdict)) : Json();
    entry["answer"] = result && result->answer ? Json(*result->answer) : Json();
  }
  Json request{{"format", explainer_format},
               {"problem", problem.name},
               {"counterexamples", problem.counterexamples}};
  request["cases"] = std::move(cases);
  return Blob(json_text(request, -1));
}

// The first candidate that the program really gets wrong.
std::optional<Counterexample> confirm(const Json& candidates, const problem::Problem& problem,
                                      Runner& runner) {
  size_t tried = 0;
  for (const Json& candidate : candidates) {
    if (++tried > candidate_limit) break;
    Counterexample example{
        candidate.at("input"),       candidate.at("expected"),    "",
        candidate.value("note", ""), candidate.value("text", ""), candidate.value("svg", "")};
    const problem::Case test{{.input = Blob(example.input)}, Blob(example.expected)};
    if (is_a_hidden_case(test.input, problem)) continue;
    const CaseResult result = runner.run(test);
    if (result.verdict == Verdict::wa && result.format_errors == 0) {
      example.output = result.output;
      return example;
    }
    if (is_limit(result.verdict)) break;
  }
  return std::nullopt;
}

std::vector<Finding> read_findings(const Json& reply, const DiagnosisInput& subject) {
  const problem::Problem& problem = subject.prepared.problem;
  if (reply.value("format", explainer_format) > explainer_format) {
    throw JudgeError("the explainer answers in a newer format; upgrade Nonet");
  }
  std::vector<Finding> findings;
  std::optional<Runner> runner;
  bool was_refuted = false;
  for (const Json& entry : reply.at("findings")) {
    Finding finding{entry.at("code"), entry.at("message")};
    const Json candidates = entry.value("counterexamples", Json::array());
    if (problem.counterexamples && !candidates.empty()) {
      if (!runner) runner.emplace(subject.context, subject.prepared, subject.program);
      finding.counterexample = confirm(candidates, problem, *runner);
      // The explanation predicted failures that did not happen, so it is wrong.
      if (!finding.counterexample && finding.code != "unexplained") {
        was_refuted = true;
        continue;
      }
    }
    findings.push_back(std::move(finding));
  }
  if (findings.empty() && was_refuted) {
    findings.push_back(
        {"unexplained", "Your program gives some wrong answers, but we could not find the cause."});
  }
  return findings;
}

}  // namespace

std::vector<Finding> explain(const DiagnosisInput& subject) {
  // An answer that has only a format error already has its finding.
  const auto wrong = subject.sample({Verdict::wa}, subject.cases.size());
  const auto is_format_error = [&](size_t index) {
    return subject.cases[index]->format_errors != 0;
  };
  if (!subject.prepared.explainer || std::ranges::all_of(wrong, is_format_error)) return {};

  auto timing_guard = subject.context.timing_lock.together();
  const Blob reply = subject.prepared.explainer->output(explainer_request(subject));
  timing_guard.unlock();
  try {
    return read_findings(Json::parse(reply.head(explanation_limit)), subject);
  } catch (const Json::exception& error) {
    throw JudgeError(subject.prepared.problem.explainer->place +
                     ": the explainer's answer does not follow the protocol: " + error.what());
  }
}

}  // namespace nonet::grading
