#include <random>

#include <gtest/gtest.h>

#include "judge/grading/execution/case_scheduler.hpp"
#include "judge/grading/scoring/score.hpp"
#include "judge/grading/scoring/score_tree.hpp"
#include "tests/judge/grading/example.hpp"
#include "tests/judge/package.hpp"

namespace nonet::grading {
namespace {

const std::vector<std::string> nested_cases{"sample/1", "secret/a/1", "secret/a/2", "secret/b/x/1",
                                            "secret/b/y/1"};

problem::Problem legacy_scoring(const std::string& root, const std::string& secret,
                                const std::string& a = "") {
  return test::load_package("type: scoring", nested_cases,
                            {{"data/testdata.yaml", root},
                             {"data/secret/testdata.yaml", secret},
                             {"data/secret/a/testdata.yaml", a}});
}

double total_of(const problem::Problem& problem, const CaseResults& cases) {
  Result result;
  score(problem, cases, result);
  return result.score.value();
}

double total_of(const problem::Problem& problem, std::string_view letters) {
  return total_of(problem, test::results_of(letters));
}

TEST(LegacyScoring, ByDefaultEachCaseIsAPointAndAnyFailureRejects) {
  const problem::Problem problem = legacy_scoring("", "");
  EXPECT_EQ(problem.max_score(), 5);
  EXPECT_EQ(total_of(problem, "AAAAA"), 5);
  EXPECT_EQ(total_of(problem, "AAAAW"), 0);
}

TEST(LegacyScoring, SettingsAreInheritedAtAnyDepth) {
  const problem::Problem problem =
      legacy_scoring("on_reject: continue\ngrader_flags: ignore_sample",
                     "grader_flags: accept_if_any_accepted\naccept_score: 10",
                     "grader_flags: min\naccept_score: 30");
  EXPECT_EQ(problem.max_score(), 50);
  EXPECT_EQ(total_of(problem, "WAAAA"), 50);
  EXPECT_EQ(total_of(problem, "AAWWA"), 10);
  EXPECT_EQ(total_of(problem, "AAAWW"), 30);
}

TEST(LegacyScoring, NothingCountsAfterABreak) {
  const problem::Problem problem =
      legacy_scoring("grader_flags: always_accept", "", "grader_flags: sum");
  EXPECT_EQ(total_of(problem, "AAWAA"), 1);
  EXPECT_EQ(total_of(legacy_scoring("grader_flags: ignore_sample", ""), "WAAAA"), 0);
}

TEST(LegacyScoring, AveragesAndMaximaAreTakenFolderByFolder) {
  const std::string root = "on_reject: continue\ngrader_flags: ignore_sample";
  EXPECT_EQ(
      total_of(legacy_scoring(root, "grader_flags: always_accept avg\naccept_score: 8"), "AAWAA"),
      6);
  EXPECT_EQ(
      total_of(legacy_scoring(root, "grader_flags: always_accept max", "accept_score: 3"), "AWAAA"),
      3);
}

TEST(LegacyScoring, SkippingCasesNeverChangesTheScore) {
  std::mt19937 random(1);
  const auto pick = [&](const std::vector<std::string>& words) {
    return words[random() % words.size()];
  };
  const auto settings = [&] {
    return "on_reject: " + pick({"break", "continue"}) +
           "\ngrader_flags: " + pick({"sum", "min", "max", "avg"}) +
           pick({"", " always_accept", " accept_if_any_accepted"}) + pick({"", " ignore_sample"});
  };
  for (int round = 0; round < 25; ++round) {
    const problem::Problem problem = legacy_scoring(settings(), settings(), settings());
    for (unsigned failures = 0; failures < 32; ++failures) {
      std::string letters;
      for (int bit = 0; bit < 5; ++bit) letters += "AW"[failures >> bit & 1];
      const CaseScheduler scheduler(problem, true, test::results_of(letters));
      ASSERT_EQ(total_of(problem, scheduler.results()), total_of(problem, letters))
          << round << letters;
    }
  }
}

// The score of the best points in each group, over programs with these results.
double best_of(const problem::Problem& problem, const Words& programs) {
  GroupPoints best;
  for (const std::string& letters : programs) {
    Result result;
    score(problem, test::results_of(letters), result);
    for (const GroupResult& group : result.groups)
      best[group.name] = std::max(best[group.name], group.credited);
  }
  return combine_groups(problem, best);
}

TEST(CombiningGroups, FollowsTheProblemsOwnRules) {
  const std::string root = "on_reject: continue\ngrader_flags: ignore_sample";
  const Words programs{"AAAWW", "AWWAA"};
  const auto by = [&](const std::string& flags) {
    return best_of(
        legacy_scoring(root, "accept_score: 10\ngrader_flags: " + flags, "grader_flags: sum"),
        programs);
  };
  EXPECT_EQ(by("always_accept sum"), 40);
  EXPECT_EQ(by("always_accept max"), 20);
  EXPECT_EQ(by("sum"), 0);  // neither program passes everything, so neither earns anything
  EXPECT_EQ(
      best_of(test::problem_of({{.points = 30, .case_count = 1}, {.points = 70, .case_count = 1}}),
              {"AW", "WA"}),
      100);
}

TEST(CombiningGroups, OneProgramGetsItsOwnScoreWhereCasesStandBesideFolders) {
  for (const std::string flag : {"sum", "min", "max", "avg"}) {
    const problem::Problem problem = test::load_package(
        "type: scoring", {"secret/1", "secret/2", "secret/a/1"},
        {{"data/testdata.yaml",
          "on_reject: continue\naccept_score: 6\ngrader_flags: always_accept " + flag}});
    for (const char* letters : {"AAA", "AWA", "WWA", "AAW"}) {
      EXPECT_EQ(best_of(problem, {letters}), total_of(problem, letters)) << flag << letters;
    }
  }
}

TEST(ModernScoring, AValidatorsScoresCountOnlyWhereTheFormatAllowsThem) {
  const auto scored = [](const std::string& settings, std::optional<double> points,
                         std::optional<double> share) {
    CaseResults cases = test::results_of("AA");
    cases[0]->points = points;
    cases[0]->share = share;
    return total_of(test::load_package(
                        test::modern + "type: scoring", {"secret/1", "secret/2"},
                        {{"data/secret/test_group.yaml", settings}, {"output_validator/v.py", ""}}),
                    cases);
  };
  EXPECT_EQ(scored("", {}, 0.5), 75);
  EXPECT_EQ(scored("", 10, {}), 60);
  EXPECT_EQ(scored("score_aggregation: min", {}, 0.5), 50);
  EXPECT_THROW(scored("", 51, {}), JudgeError);
  EXPECT_THROW(scored("score_aggregation: pass-fail", 1, {}), JudgeError);
  EXPECT_THROW(scored("max_score: unbounded", 1, {}), JudgeError);
}

}  // namespace
}  // namespace nonet::grading
