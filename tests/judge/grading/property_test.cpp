// Seeded properties of comparison and scoring. This is the only file that includes RapidCheck.

#include <iomanip>
#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "judge/grading/compare/compare.hpp"
#include "judge/grading/execution/assess.hpp"
#include "judge/grading/execution/case_scheduler.hpp"
#include "judge/grading/scoring/score.hpp"
#include "tests/judge/grading/example.hpp"
#include "tests/judge/grading/model.hpp"

namespace nonet::grading {
namespace {

void check_property(int runs, const std::function<void()>& property) {
  rc::detail::TestListenerAdapter silent;
  const auto result = rc::detail::checkProperty(rc::detail::toProperty([&] { property(); }), {},
                                                {.seed = 1, .maxSuccess = runs}, silent, {});
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

// From 0 to count - 1.
size_t pick(size_t count) { return *rc::gen::resize(100, rc::gen::inRange<size_t>(0, count)); }

std::string pick_text(std::string_view alphabet, size_t size) {
  std::string text;
  while (text.size() < size) text += alphabet[pick(alphabet.size())];
  return text;
}

// Two texts that differ a little, since random ones would nearly always differ in every mode.
std::pair<std::string, std::string> pick_similar_texts() {
  constexpr std::string_view alphabet = "aAb\xFF  \n\n\r\t";
  const std::string text = pick_text(alphabet, pick(9));
  std::string other = text;
  for (size_t edits = pick(3); edits > 0; --edits) {
    const size_t at = pick(other.size() + 1);
    const size_t removed = pick(2);
    other.replace(at, removed, pick_text(alphabet, pick(2)));
  }
  return {text, other};
}

TEST(CompareProperty, ItAgreesWithTheNaiveModel) {
  check_property(1000, [] {
    const auto [a, b] = pick_similar_texts();
    RC_ASSERT(test::agrees_with_model(Blob(a), Blob(b)));
  });
}

TEST(CompareProperty, ItDoesNotMatterWhereThePiecesOfAFileEnd) {
  const auto in_a_file = [](const std::string& text) {
    auto file = std::make_shared<Fd>(make_nameless_file());
    write_all(file->get(), text, "write");
    return Blob::of_spool(file, 0, text.size());
  };
  const size_t piece = Blob::Reader(in_a_file(std::string(1 << 20, 'x'))).next().size();
  ASSERT_LT(piece, 1U << 20);
  check_property(40, [&] {
    const auto [a, b] = pick_similar_texts();
    const std::string start(piece - pick(a.size() + 1), 'x');
    const auto mode = static_cast<problem::Comparison>(pick(3));
    const Blob expected = pick(2) == 0 ? in_a_file(start + b) : Blob(start + b);
    const std::string stub = start.substr(0, 1);
    RC_ASSERT(same_output(in_a_file(start + a), expected, mode) ==
              (test::canonical(stub + a, mode) == test::canonical(stub + b, mode)));
  });
}

// A choice, some numbers, some words or a drawing, with any spacing.
std::string pick_answer() {
  const std::array<Words, 4> kinds{Words{"YES", "NO"}, Words{"7", "-7", "17", "0.5"},
                                   Words{"valid", "invalid", "Sum:", "3"}, Words{"*", "**", "#*#"}};
  const size_t kind = pick(kinds.size());
  std::string answer = pick_text(" ", pick(3) / 2);
  for (size_t words = kind == 0 ? 1 : 1 + pick(4); words > 0; --words) {
    answer += kinds.at(kind)[pick(kinds.at(kind).size())];
    if (words > 1) answer += pick_text("  \n\n\t", 1 + pick(3));
  }
  return answer;
}

TEST(LeniencyProperty, AnAnswerWithAPartDeletedOrChangedIsNeverForgiven) {
  check_property(3000, [] {
    const std::string answer = pick_answer();
    problem::Problem problem =
        test::lenient_problem({answer, pick(2) == 0 ? answer : pick_answer()});
    problem.comparison = static_cast<problem::Comparison>(pick(3));
    const std::string whole = answer + "\n";
    std::string damaged = whole;
    const size_t at = pick(answer.size());
    if (pick(2) == 0) {
      damaged.erase(at, 1 + pick(std::min<size_t>(3, answer.size() - at)));
    } else {
      damaged[at] = pick_text("xy-+1*:. \n", 1)[0];
    }
    if (same_output(Blob(damaged), Blob(whole), problem.comparison, LetterCase::ignored)) return;
    // Text in place of white space that the comparison does not count is only extra.
    const std::string_view rest = cut(std::string_view(whole).substr(at), "\n").first;
    const bool is_uncounted = problem.comparison == problem::Comparison::tokens
                                  ? trim(whole.substr(at, 1)).empty()
                                  : problem.comparison != problem::Comparison::exact &&
                                        !rest.empty() && trim(rest).empty();
    if (is_uncounted && damaged.size() == whole.size()) return;
    const std::string prompt = std::array{"", "Enter it:", "Enter it:\n"}.at(pick(3));
    const AnswerReader reader(problem.cases);
    const language::Language any;
    const Verdict verdict =
        assess({{}, Blob(prompt + damaged)}, problem.cases[0], {problem, reader, any}).verdict;
    RC_LOG() << std::quoted(prompt + damaged) << " for " << std::quoted(whole);
    RC_ASSERT(verdict == Verdict::wa);
  });
}

problem::Problem pick_problem() {
  std::vector<problem::Group> groups(1 + pick(5));
  const bool requires_later_groups = pick(2) == 0;
  const auto index = [&](size_t at) { return requires_later_groups ? groups.size() - 1 - at : at; };
  for (size_t at = 0; at < groups.size(); ++at) {
    problem::Group& group = groups[index(at)];
    group.case_count = 1 + pick(4);
    group.advisory = pick(6) == 0;
    group.per_case = pick(3) == 0;
    group.points = group.advisory ? 0 : static_cast<double>(pick(3)) * 100 / 3;
    if (at == 0 || pick(2) == 0) continue;
    const size_t other = index(pick(at));
    if (groups[other].advisory) continue;
    group.required = groups[other].required;
    group.required.push_back(other);
  }
  return test::problem_of(groups);
}

std::string pick_verdicts(const problem::Problem& problem) {
  return pick_text(std::array{"AAAAAAPWT", "AAAAAPTTT", "ATTT"}.at(pick(3)), problem.cases.size());
}

Result result_of(const problem::Problem& problem, const CaseResults& cases) {
  Result result;
  score(problem, cases, result);
  return result;
}

TEST(ScoringProperty, AScoreIsBoundedAndFixingACaseNeverLosesPointsEarned) {
  check_property(300, [] {
    const problem::Problem problem = pick_problem();
    std::string letters = pick_verdicts(problem);
    const Result before = result_of(problem, test::results_of(letters));
    RC_ASSERT(*before.score >= 0 && before.penalty >= 0 && *before.score <= before.max_score);
    RC_ASSERT(before.verdict != Verdict::ac || before.score == before.max_score);
    letters[pick(letters.size())] = 'A';
    const Result after = result_of(problem, test::results_of(letters));
    RC_ASSERT(*after.score + after.penalty > *before.score + before.penalty - 1e-9);
  });
}

TEST(ScoringProperty, SkippingAndFailingFastChangeNeitherScoreNorVerdict) {
  check_property(500, [] {
    const problem::Problem problem = pick_problem();
    const CaseResults all = test::results_of(pick_verdicts(problem));
    const Result full = result_of(problem, all);
    for (const bool fail_fast : {false, true}) {
      const Result skipped = result_of(problem, CaseScheduler(problem, fail_fast, all).results());
      RC_ASSERT(skipped.score == full.score && skipped.penalty == full.penalty &&
                skipped.verdict == full.verdict);
    }
  });
}

// Takes and delivers batches, whole or in part, as workers might.
void work_in_any_order(CaseScheduler& scheduler, const CaseResults& all) {
  std::vector<std::vector<size_t>> batches;
  while (scheduler.has_work() || !batches.empty()) {
    if (scheduler.has_work() && (batches.empty() || pick(2) == 0)) {
      batches.push_back(scheduler.take(1 + pick(4)));
      continue;
    }
    std::swap(batches[pick(batches.size())], batches.back());
    std::vector<CaseResult> results(1 + pick(batches.back().size()));
    for (size_t at = 0; at < results.size(); ++at) results[at] = *all[batches.back()[at]];
    scheduler.deliver(batches.back(), results);
    batches.pop_back();
  }
}

TEST(SchedulerProperty, TheOutcomeIsTheSameInAnyOrderAndWithAnyCasesCached) {
  check_property(300, [] {
    problem::Problem problem = pick_problem();
    problem.total = std::chrono::seconds(1 + pick(30));
    const bool fail_fast = pick(2) == 0;
    const CaseResults all = test::results_of(pick_verdicts(problem));
    CaseResults cached = all;
    for (auto& one : cached) {
      if (pick(3) > 0) one.reset();
    }
    CaseScheduler scheduler(problem, fail_fast, cached);
    work_in_any_order(scheduler, all);
    const CaseScheduler in_order(problem, fail_fast, all);
    RC_ASSERT(test::letters_of(scheduler.results()) == test::letters_of(in_order.results()));
    RC_ASSERT(scheduler.ran_out_of_time() == in_order.ran_out_of_time() &&
              scheduler.progress() == 1);
  });
}

}  // namespace
}  // namespace nonet::grading
