#include "judge/authoring/verify/expectations.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/scoring/score_tree.hpp"
#include "judge/problem/model/package.hpp"

namespace nonet::authoring {
namespace {

using problem::Expectation;
using problem::PackageVerdicts;
namespace package_verdict = problem::package_verdict;

constexpr double score_slack = 1e-4;

// The format has no verdicts of its own for memory and output.
PackageVerdicts package_verdicts_of(grading::Verdict verdict) {
  switch (verdict) {
    case grading::Verdict::wa: return package_verdict::wrong;
    case grading::Verdict::tle: return package_verdict::too_slow;
    case grading::Verdict::ole: return package_verdict::wrong | package_verdict::crashed;
    default: return grading::passes(verdict) ? package_verdict::accepted : package_verdict::crashed;
  }
}

std::string names_of(PackageVerdicts outcomes) {
  Words names;
  for (size_t bit = 0; bit < problem::package_verdict_names().size(); ++bit) {
    if ((outcomes >> bit & 1) != 0) names.push_back(problem::package_verdict_names()[bit]);
  }
  return list_of(names, "or");
}

std::string unmet_verdicts(const problem::Problem& problem, const Expectation& expectation,
                           const grading::CaseResults& cases) {
  const std::string scope =
      expectation.scope.empty() ? "" : " in " + printable_line(expectation.scope);
  PackageVerdicts seen = 0;
  bool has_message = expectation.message.empty();
  for (const size_t index : expectation.cases) {
    // Count a skipped case as too slow: it is skipped only after three in a row exceeded a limit.
    if (!cases[index]) {
      seen |= package_verdict::too_slow;
      continue;
    }
    const grading::CaseResult& result = *cases[index];
    seen |= package_verdicts_of(result.verdict);
    has_message = has_message || has_text(result.staff_message, expectation.message);
    if ((package_verdicts_of(result.verdict) & expectation.permitted) != 0) continue;
    const std::string& why = result.staff_message.empty() ? result.reason : result.staff_message;
    return fmt::format("should get only {}{}, and gets {} on {}{}", names_of(expectation.permitted),
                       scope, to_text(result.verdict), problem.label(problem.cases[index]),
                       why.empty() ? "" : ": " + printable_line(clip(why, 200)));
  }
  if ((seen & expectation.required) == 0) {
    return fmt::format("should get {} on some case{}, and gets only {}",
                       names_of(expectation.required), scope, names_of(seen));
  }
  return has_message ? ""
                     : "should make the validator say " + in_quotes(expectation.message) + scope;
}

std::string unmet_score(const problem::Problem& problem, const Expectation& expectation,
                        const grading::CaseResults& cases) {
  if (!problem.package->is_scoring) return "";
  grading::TreeScore got = grading::score_tree(problem, cases);
  const bool has_it_all = got.score > problem.max_score() - score_slack && !problem.is_unbounded;
  if (expectation.is_partial && (!got.is_accepted || has_it_all)) {
    return fmt::format("should be accepted with part of the score, and {}",
                       got.is_accepted ? "gets all of it" : "is rejected");
  }
  if (!expectation.score) return "";
  got.by_name[""] = got.score;
  const auto [least, most] = *expectation.score;
  for (const std::string& name : expectation.nodes.empty() ? Words{""} : expectation.nodes) {
    const double score = got.by_name[name];
    if (score > least - score_slack && score < most + score_slack) continue;
    return fmt::format("should score {}{}{}, and scores {}", points_text(least),
                       least == most ? "" : " to " + points_text(most),
                       name.empty() ? "" : " in " + name, points_text(score));
  }
  return "";
}

}  // namespace

std::string unmet_expectation(const problem::Problem& problem,
                              const problem::ExampleSolution& example,
                              const grading::GradedExample& graded) {
  const grading::Result& result = graded.result;
  if (result.cases_run == 0) {
    const auto lines = split_lines(result.compiler_output);
    const auto error =
        std::ranges::find_if(lines, [](auto line) { return has_text(lower(line), "error"); });
    return fmt::format("gets {}: {}", to_text(result.verdict),
                       printable_line(error == lines.end() ? result.message : *error));
  }
  for (const Expectation& expectation : example.expectations) {
    for (const auto find : {unmet_verdicts, unmet_score}) {
      if (std::string unmet = find(problem, expectation, graded.cases); !unmet.empty())
        return unmet;
    }
  }
  return "";
}

std::optional<grading::Verdict> declared_verdict(const problem::ExampleSolution& example) {
  const Expectation& expectation = example.expectations.front();
  if (expectation.permitted == package_verdict::accepted) return grading::Verdict::ac;
  for (const auto verdict : {grading::Verdict::wa, grading::Verdict::tle, grading::Verdict::rte}) {
    if (expectation.required == package_verdicts_of(verdict)) return verdict;
  }
  return std::nullopt;
}

}  // namespace nonet::authoring
