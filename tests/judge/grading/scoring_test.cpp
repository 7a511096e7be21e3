#include <gtest/gtest.h>

#include "judge/grading/execution/case_scheduler.hpp"
#include "judge/grading/scoring/score.hpp"
#include "tests/judge/grading/example.hpp"
#include "tests/judge/support.hpp"

namespace nonet::grading {
namespace {

struct Scoring : testing::Test {
  Result scored(std::string_view letters) const {
    Result result;
    score(problem, test::results_of(letters), result);
    return result;
  }

  std::string cases_run(std::string_view letters, bool fail_fast = false) const {
    return test::letters_of(CaseScheduler(problem, fail_fast, test::results_of(letters)).results());
  }

  // Cases: one advisory, one visible, two that the rest require, two for 60, four for 10 each.
  problem::Problem problem =
      test::problem_of({{.visible = true, .advisory = true, .case_count = 1},
                        {.visible = true, .case_count = 1},
                        {.case_count = 2},
                        {.hint = "boxes", .points = 60, .required = {2}, .case_count = 2},
                        {.points = 40, .per_case = true, .required = {2}, .case_count = 4}});
};

TEST_F(Scoring, TheVerdictIsTheFirstFailureAndThePenaltyIsTakenOnce) {
  for (const auto& [letters, outcome] : std::vector<test::Row>{
           {"AAAAAAAAAA", "AC 100"},
           {"WAAAAAAAAA", "AC 100"},
           {"PAAAAAAAAA", "AC 100"},
           {"APAAAAAAAA", "PE 90"},
           {"PPPPPPPPPP", "PE 90"},
           {"AWAAAAAAAA", "WA 100"},
           {"AAAWAAAAAA", "WA 0"},
           {"AAAAATWAAA", "TLE 30"},
           {"APPPPPWPPP", "WA 81"},
           {"AAAAWPAAAA", "WA 40"},
       }) {
    const Result result = scored(letters);
    EXPECT_EQ(to_text(result.verdict) + " " + points_text(*result.score), outcome) << letters;
  }
}

TEST_F(Scoring, AGroupSaysWhatBlockedItAndGivesItsHintOnlyIfItFailed) {
  const GroupResult blocked = scored("AAWAAAAAAA").groups.at(3);
  EXPECT_EQ(blocked.blocked_by, std::vector<std::string>{"c"});
  EXPECT_EQ(blocked.hint, "");
  EXPECT_EQ(scored("AAAAWAAAAA").groups.at(3).hint, "boxes");
  EXPECT_EQ(scored("AAT-------").groups.at(3).verdict, Verdict::tle);
}

TEST_F(Scoring, OnlyAVisibleCaseShowsItsData) {
  const FailedCase hidden = scored("AAWAAAAAAA").first_failure.value();
  EXPECT_EQ(hidden.input + hidden.expected + hidden.output, "");
  const FailedCase shown = scored("AWAAAAAAAA").first_failure.value();
  EXPECT_EQ(shown.input + shown.expected + shown.output, "inoutprinted");
}

TEST_F(Scoring, OurOwnFaultIsNoScoreAndACompileErrorIsZero) {
  for (const Verdict verdict : {Verdict::je, Verdict::held, Verdict::ce}) {
    Result result;
    score_nothing(problem, verdict, result);
    EXPECT_EQ(result.score.value_or(-1), verdict == Verdict::ce ? 0 : -1);
    EXPECT_EQ(result.groups.at(3).verdict, verdict);
  }
}

TEST_F(Scoring, ThreeLimitsInARowSkipOnlyWhatCannotChangeTheScore) {
  EXPECT_EQ(cases_run("TTTTTTTTTT"), "TTT-------");
  EXPECT_EQ(cases_run("ATTATTATTA"), "ATTATTATTA");
  EXPECT_EQ(cases_run("AAAATTTTAA"), "AAAATTTTAA");
  EXPECT_EQ(cases_run("WWWWWWWWWW"), "WWWWWWWWWW");
  EXPECT_EQ(cases_run("WWAAWAAWAA", true), "WWAAW-AWAA");
}

TEST_F(Scoring, TheTotalTimeHoldsOnlyAProgramThatCouldStillEarn) {
  problem.total = std::chrono::seconds(9);
  EXPECT_FALSE(CaseScheduler(problem, false, test::results_of("AAAAAAAAAA")).ran_out_of_time());
  problem.total = std::chrono::seconds(8);
  EXPECT_TRUE(CaseScheduler(problem, false, test::results_of("AAAAAAAAAA")).ran_out_of_time());
  EXPECT_FALSE(CaseScheduler(problem, false, test::results_of("AAWAAAAAAA")).ran_out_of_time());
}

TEST_F(Scoring, TheSchedulerHandsOutEachUnknownCaseOnceAndTakesBackWhatWasNotRun) {
  CaseScheduler scheduler(problem, false, test::results_of("AA-A--AAAA"));
  EXPECT_EQ(scheduler.take(2), (std::vector<size_t>{2, 4}));
  EXPECT_EQ(scheduler.take(2), std::vector<size_t>{5});
  EXPECT_FALSE(scheduler.has_work());
  scheduler.deliver({2, 4}, {CaseResult()});
  EXPECT_EQ(scheduler.fresh_runs(), 1U);
  EXPECT_EQ(scheduler.progress(), 0.4);
  EXPECT_TRUE(scheduler.has_work());
  scheduler.abandon();
  EXPECT_FALSE(scheduler.has_work());
}

}  // namespace
}  // namespace nonet::grading
