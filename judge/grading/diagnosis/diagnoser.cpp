#include "judge/grading/diagnosis/diagnoser.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/diagnosis/explainer.hpp"
#include "judge/grading/diagnosis/failing_input.hpp"
#include "judge/grading/diagnosis/sanitizer.hpp"
#include "judge/grading/diagnosis/suspect_line.hpp"
#include "judge/grading/diagnosis/warnings.hpp"

namespace nonet::grading {

FreshCases* Diagnoser::fresh_cases(size_t target) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = fresh_.try_emplace(target);
  if (!is_new) return entry->second.get();
  try {
    const problem::Case* model = model_case(prepared_.problem, target);
    const auto reference =
        model == nullptr ? std::nullopt : reference_of(context_, prepared_.problem);
    if (reference)
      entry->second = std::make_unique<FreshCases>(context_, prepared_, *reference, *model);
  } catch (const std::runtime_error& error) {
    spdlog::warn("students get no failing input and no suspect line: {}", printable(error.what()));
  }
  return entry->second.get();
}

void Diagnoser::add_hints(const DiagnosisInput& subject, size_t target,
                          std::vector<Finding>& findings) {
  const problem::Problem& problem = prepared_.problem;
  const bool can_rerun = problem.has_plain_runs() && !problem.targets[target].tests;
  FreshCases* fresh = can_rerun ? fresh_cases(target) : nullptr;
  const bool has_example = std::ranges::any_of(
      findings, [](const Finding& one) { return one.counterexample.has_value(); });
  FailingInputs failing;
  if (can_rerun)
    failing = fresh == nullptr || has_example ? FailingInputs{shortest_failed_cases(subject)}
                                              : find_failing_input(subject, *fresh);
  const std::vector<Finding> warnings = check_warnings(subject, failing.cases);
  if (failing.finding) findings.push_back(*failing.finding);
  for (const Finding& warning : warnings)
    findings.insert(warning.code == uninitialised ? findings.begin() : findings.end(), warning);
  if (fresh == nullptr) return;
  if (auto finding = find_suspect_line(subject, *fresh, failing.cases))
    findings.push_back(*finding);
}

void Diagnoser::diagnose(const DiagnosisInput& subject, size_t target, bool wants_hints,
                         std::vector<Finding>& findings) {
  // A dialogue can't be replayed without its interactor, which may itself choose at random.
  if (prepared_.problem.has_plain_runs() && !prepared_.problem.targets[target].tests) {
    if (auto finding = check_undefined_behaviour(subject)) findings.push_back(*finding);
    // Answers that change from run to run are no evidence of anything else.
    if (auto finding = check_flakiness(subject)) {
      findings.push_back(*finding);
    } else {
      if (auto cause = check_final_newline(subject)) findings.insert(findings.begin(), *cause);
      std::ranges::move(explain(subject), std::back_inserter(findings));
    }
  }
  if (wants_hints) add_hints(subject, target, findings);
}

void add_diagnosis(std::vector<Finding>& findings, const std::vector<Finding>& found) {
  const bool names_a_cause =
      std::ranges::any_of(found, [](const Finding& one) { return !is_hint(one); });
  std::erase_if(findings, [&](const Finding& old) {
    return std::ranges::count(found, old.code, &Finding::code) > 0 ||
           (names_a_cause && (old.code == "spacing" || old.code == "typed-input"));
  });
  auto place = std::ranges::find_if(findings,
                                    [](const Finding& old) { return old.code != "compile-hint"; }) -
               findings.begin();
  for (const Finding& one : found) {
    const bool comes_last = is_hint(one) && one.code != uninitialised;
    findings.insert(comes_last ? findings.end() : findings.begin() + place++, one);
  }
}

}  // namespace nonet::grading
