#include "judge/authoring/verify/weaknesses.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"
#include "judge/problem/files/data.hpp"

namespace nonet::authoring {
namespace {

constexpr size_t probed_cases = 3;
constexpr std::string_view nonsense = "zq#x -7e! nonsense\n\n@@ 1 2 ]\n";

// Nothing if the checker gives no verdict.
std::optional<bool> is_fully_accepted(const grading::PreparedProblem& prepared, const Case& one,
                                      const std::string& output) {
  const auto verdict =
      prepared.validators->check_some(std::array{&one}, std::array{Blob(output)}).front();
  if (!verdict.fault.empty()) return std::nullopt;
  return verdict.is_accepted && verdict.share.value_or(1) > 0 && verdict.points.value_or(1) > 0;
}

void probe_checker(const grading::PreparedProblem& prepared, Verification& report) {
  const Problem& problem = prepared.problem;
  if (problem.checkers.empty() || problem.interactor || problem.pass_limit > 1) return;
  CaseList cases = pointers_to(problem.cases);
  std::erase_if(cases, [](const Case* one) {
    return !one->test_id.empty() || one->expected.size() > problem::small_data;
  });
  cases = spread(cases, probed_cases);
  const std::string& place = problem.checkers.front().place;
  if (!cases.empty() && std::ranges::all_of(cases, [&](const Case* one) {
        return is_fully_accepted(prepared, *one, std::string(nonsense)) == true;
      })) {
    report.warnings.push_back(
        place +
        ": the checker accepts nonsense as the output, so it may accept any program; check its "
        "\"convention\", and its exit status for a wrong answer");
  }
  for (const Case* one : cases) {
    const std::string answer = one->expected.text();
    if (!answer.ends_with('\n') || is_fully_accepted(prepared, *one, answer) != true) continue;
    const std::string unended = answer.substr(0, answer.size() - 1);
    for (const auto& [output, change] :
         {std::pair{unended + " \n", "a space at the end of its last line"},
          {unended, "no final newline"}}) {
      if (is_fully_accepted(prepared, *one, output) == true) continue;
      return report.warnings.push_back(
          fmt::format("{}: the checker does not accept the answer of {} with {}; let it ignore "
                      "such white space, or tell students of the rule",
                      place, printable_line(problem.label(*one)), change));
    }
  }
}

void probe_validators(grading::JudgeContext& context, const Problem& problem,
                      Verification& report) {
  const auto model =
      std::find_if(problem.cases.rbegin(), problem.cases.rend(),
                   [](const Case& one) { return one.validate && !one.input.empty(); });
  if (problem.input || report.validated == 0 || model == problem.cases.rend()) return;
  problem::CaseBase probe = *model;
  probe.input = Blob(std::string(nonsense));
  const auto* arguments =
      problem.package ? &problem.package->validator_arguments.at(&*model - problem.cases.data())
                      : nullptr;
  try {
    if (!grading::InputValidators(context, problem)
             .objections(std::array{grading::InputValidators::Input{&probe, arguments}})
             .front()
             .empty())
      return;
  } catch (const JudgeError&) {
    return;  // It passed a limit, so it did not accept the input.
  }
  report.warnings.emplace_back(
      "the input validator accepts nonsense, so it may accept any input; let it check the input's "
      "form and bounds");
}

void find_repeated_inputs(const Problem& problem, Verification& report) {
  std::map<std::pair<size_t, Digest>, const Case*> first_in_group;
  Words repeats;
  for (const Case& one : problem.cases) {
    if (!one.test_id.empty() || problem.interactor) continue;
    const auto [first, is_new] = first_in_group.try_emplace(
        {one.group,
         Hasher().add(input_key(one), one.expected_parts, one.checker_arguments).finish()},
        &one);
    if (!is_new) repeats.push_back(problem.label(one) + " (as " + first->second->name + ")");
  }
  if (repeats.empty()) return;
  report.warnings.push_back(printable_line(
      "a case has the same input as another of its group, so it tests nothing new: " +
      first_few(repeats) + "; change it or remove it"));
}

void measure_strength(grading::JudgeContext& context, const grading::PreparedProblem& prepared,
                      Verification& report) {
  report.is_tested = std::ranges::any_of(report.programs, [](const KnownProgram& program) {
    const grading::Result& result = program.result;
    return result.cases_run > 0 && result.score && !grading::passes(result.verdict);
  });
  if (!report.is_tested && report.faults.empty())
    report.mutation = mutation_score(context, prepared);
}

}  // namespace

void check_for_weaknesses(grading::JudgeContext& context, const grading::PreparedProblem& prepared,
                          Verification& report) {
  probe_checker(prepared, report);
  probe_validators(context, prepared.problem, report);
  find_repeated_inputs(prepared.problem, report);
  measure_strength(context, prepared, report);
}

}  // namespace nonet::authoring
