#include "judge/grading/scoring/score.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/expectation.hpp"
#include "judge/grading/scoring/score_tree.hpp"
#include "judge/grading/scoring/skip_policy.hpp"

namespace nonet::grading {
namespace {

constexpr size_t detailed_failure_limit = 30;

// The first failed case gives the verdict. PE is the verdict only if no case fails.
bool replaces(Verdict next, Verdict so_far) {
  return passes(so_far) && next != Verdict::ac && next != so_far;
}

GroupResult count_group(const problem::Group& group, const CaseResults& cases) {
  GroupResult result{.name = group.name,
                     .max_score = group.points,
                     .cases = group.case_count,
                     .advisory = group.advisory};
  for (const auto& one : std::span(cases).subspan(group.first_case, group.case_count)) {
    if (!one) continue;
    ++result.cases_run;
    result.cases_passed += passes(one->verdict) ? 1 : 0;
    if (replaces(one->verdict, result.verdict)) result.verdict = one->verdict;
  }
  if (!passes(result.verdict)) result.hint = group.hint;
  return result;
}

// A format error costs nothing in a case that could have been skipped. Otherwise skipping would
// raise the score.
bool has_costly_format_error(const problem::Problem& problem, const CaseResults& cases) {
  SkipPolicy skip_policy(problem, true);
  for (size_t index = 0; index < cases.size(); ++index) {
    if (!cases[index] || problem.groups[problem.cases[index].group].advisory) continue;
    if (!skip_policy.is_wanted(index)) continue;
    if (cases[index]->verdict == Verdict::pe) return true;
    skip_policy.record(index, *cases[index]);
  }
  return false;
}

void summarise_cases(const problem::Problem& problem, const CaseResults& cases, Result& result) {
  Verdict visible_verdict = Verdict::ac;
  size_t visible_failures = 0;
  for (size_t index = 0; index < cases.size(); ++index) {
    if (!cases[index]) continue;
    const CaseResult& one = *cases[index];
    const problem::Group& group = problem.groups[problem.cases[index].group];
    const bool is_visible = problem.is_visible(problem.cases[index]);
    const auto describe = [&] {
      return describe_case(problem, problem.cases[index], is_visible, one);
    };
    ++result.cases_run;
    result.cases_passed += passes(one.verdict) ? 1 : 0;
    // A unit test's time is its share of a whole run, with the start of the framework.
    if (problem.cases[index].test_id.empty()) result.slowest = std::max(result.slowest, one.time);
    if (is_visible) {
      ListedCase& listed = result.visible_cases.emplace_back(
          ListedCase{group.name, problem.cases[index].name, one.verdict, one.reason});
      listed.place = one.place;
      if (one.verdict != Verdict::ac && ++visible_failures <= detailed_failure_limit) {
        listed.message = one.message;
        listed.diff = one.diff;
      }
    }
    if (is_visible && replaces(one.verdict, visible_verdict)) {
      visible_verdict = one.verdict;
      result.visible_failure = describe();
    }
    if (group.advisory) continue;
    if (replaces(one.verdict, result.verdict)) {
      result.verdict = one.verdict;
      result.first_failure = describe();
    }
  }
}

// What a case checks, unless that is only an expected output and the usual exit status.
std::string requirements_of(const problem::Problem& problem, const problem::Case& one) {
  const bool has_judge = problem.interactor || !problem.checkers.empty();
  const bool has_no_answer = !problem.interactor && has_judge && one.expected.empty();
  const bool has_parts = !one.expected_parts.empty();
  const bool ignores_output = !one.checks_output && !has_parts;
  Words duties = parts_in_words(one.expected_parts);
  if (one.checks_output && !has_judge && one.expected.empty()) duties.emplace_back("print nothing");
  if (has_no_answer) duties.emplace_back("print an answer that the checker accepts");
  for (const NamedBlob& file : one.expected_files)
    duties.push_back("write " + printable_line(file.name));
  if (one.exit_status != 0 || ignores_output)
    duties.push_back("end with exit status " + std::to_string(one.exit_status));
  const bool is_plain = one.checks_output && !has_no_answer && !has_parts;
  if (is_plain && one.expected_files.empty() && one.exit_status == 0) return "";
  return "The program must " + list_of(duties) + "." +
         (ignores_output ? " What it prints is not checked." : "");
}

}  // namespace

FailedCase describe_case(const problem::Problem& problem, const problem::Case& one, bool visible,
                         const CaseResult& result) {
  FailedCase failure{problem.groups[one.group].name, one.name, visible, result.verdict,
                     result.reason};
  failure.hint = one.hint;
  if (!visible) return failure;
  failure.output = result.output;
  failure.errors = result.errors;
  failure.message = result.message;
  failure.place = result.place;
  failure.is_unit_test = !one.test_id.empty();
  if (failure.is_unit_test) return failure;
  failure.diff = result.diff;
  failure.file = result.file;
  failure.arguments = one.arguments;
  failure.requirements = requirements_of(problem, one);
  failure.is_interaction = problem.interactor && result.file.empty();
  const auto file = std::ranges::find(one.expected_files, result.file, &NamedBlob::name);
  // An interactor's input and answer are its own secret.
  if (!problem.interactor) failure.input = one.input.head(excerpt_limit);
  if (!failure.is_interaction) {
    failure.expected =
        (file == one.expected_files.end() ? one.expected : file->contents).head(excerpt_limit);
  }
  return failure;
}

void score(const problem::Problem& problem, const CaseResults& cases, Result& result) {
  summarise_cases(problem, cases, result);
  const bool is_penalised = has_costly_format_error(problem, cases);
  std::vector<GroupResult> counted;
  for (const problem::Group& group : problem.groups) counted.push_back(count_group(group, cases));

  const TreeScore tree = score_tree(problem, cases);
  const double kept = is_penalised ? 1 - problem.leniency.penalty : 1;
  for (size_t index = 0; index < counted.size(); ++index) {
    const problem::Group& rules = problem.groups[index];
    if (!rules.selected) continue;
    GroupResult group = counted[index];
    for (const size_t other : rules.required) {
      if (!passes(counted[other].verdict)) group.blocked_by.push_back(counted[other].name);
    }
    // A group with skipped cases has not passed. It gets the submission's verdict.
    if (group.cases_run < group.cases && passes(group.verdict)) group.verdict = result.verdict;
    if (group.blocked_by.empty()) group.score = tree.by_group[index];
    if (tree.is_accepted && !tree.is_lost[index]) group.credited = group.score * kept;
    group.score = round_points(group.score);
    group.max_score = round_points(group.max_score);
    result.groups.push_back(std::move(group));
  }
  result.max_score = round_points(problem.max_score());
  result.score = round_points(tree.score * kept);
  result.penalty = round_points(round_points(tree.score) - *result.score);
}

void score_nothing(const problem::Problem& problem, Verdict verdict, Result& result) {
  result.verdict = verdict;
  score(problem, CaseResults(problem.cases.size()), result);
  result.score = 0;
  if (verdict == Verdict::je || verdict == Verdict::held) result.score.reset();
}

}  // namespace nonet::grading
