#include <gmock/gmock.h>

#include "judge/problem/kattis/examples.hpp"
#include "judge/problem/load.hpp"
#include "tests/judge/package.hpp"

namespace nonet::problem {
namespace {

using test::Files;
using test::load_package;
using test::modern;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> labels_of(const Problem& problem) {
  std::vector<std::string> labels;
  labels.reserve(problem.cases.size());
  for (const Case& one : problem.cases) labels.push_back(problem.label(one));
  return labels;
}

TEST(Package, CasesComeInTheOrderOfTheirBaseNamesAtAnyDepth) {
  const Problem problem =
      load_package("", {"secret/a-b", "secret/a", "secret/10/x", "secret/2", "sample/1"});
  EXPECT_THAT(labels_of(problem),
              ElementsAre("sample/1", "secret/10/x", "secret/2", "secret/a", "secret/a-b"));
  EXPECT_TRUE(problem.groups.at(0).visible);
  EXPECT_FALSE(problem.groups.at(1).visible);
  EXPECT_THAT(problem.groups[1].required, ElementsAre(0));
  EXPECT_EQ(problem.max_score(), 100);
}

TEST(Package, TheTimeLimitIsReadWhereverItIsGivenAndOtherwiseLeftOpen) {
  using namespace std::chrono_literals;
  EXPECT_EQ(load_package(modern + "limits: {time_limit: 1.5}").limits.time, 1500ms);
  EXPECT_EQ(load_package("", {"secret/1"}, {{".timelimit", "3\r\n"}}).limits.time, 3s);
  EXPECT_EQ(load_package("", {"secret/1"}, {{"domjudge-problem.ini", "name='x'\ntimelimit = '4'"}})
                .limits.time,
            4s);
  EXPECT_FALSE(load_package(modern + "limits: {time_limit: 1.5}").time_limit_rule);
  EXPECT_EQ(load_package("").time_limit_rule.value().factor, 5);
  EXPECT_EQ(load_package(modern).time_limit_rule.value().factor, 2);
  EXPECT_EQ(load_package("limits: {memory: 512}").limits.memory, mebibytes(512));
}

TEST(Package, TheDefaultValidatorsFlagsAreInheritedAndAddedTo) {
  const Problem problem = load_package(
      "validator_flags: case_sensitive", {"sample/1", "secret/deep/er/1"},
      {{"data/secret/testdata.yaml",
        "output_validator_flags: float_relative_tolerance 1E-3 space_change_sensitive"}});
  const CompareRules sample = problem.match_for(problem.cases.at(0));
  EXPECT_EQ(sample.comparison, Comparison::tokens);
  EXPECT_FALSE(sample.ignores_case || sample.tolerance.is_set());
  const CompareRules secret = problem.match_for(problem.cases.at(1));
  EXPECT_EQ(secret.comparison, Comparison::exact);
  EXPECT_EQ(secret.tolerance.relative, 0.001);
  EXPECT_FALSE(secret.tolerance.absolute);
  EXPECT_TRUE(load_package("").cases.at(0).match.value().ignores_case);
}

TEST(Package, DataIsTakenAsItIsUnlessThePackageWasSavedOnWindows) {
  const Files files{{"data/secret/1.in", "a\r\nb"}, {"data/secret/1.ans", "\xEF\xBB\xBFok\n"}};
  const Case plain = load_package("name: A\n", {}, files).cases.at(0);
  EXPECT_EQ(plain.input.text(), "a\r\nb");
  EXPECT_EQ(plain.expected.text(), "ok\n");
  EXPECT_EQ(load_package("name: A\r\n", {}, files).cases.at(0).input.text(), "a\nb");
}

TEST(Package, SamplesShowWhatTheStatementShouldAndNeverAnInteractorsInput) {
  const auto shown = samples_of(
      load_package(modern, {"sample/1", "secret/1"}, {{"data/sample/1.out", "other\n"}}));
  ASSERT_EQ(shown.size(), 1);
  EXPECT_EQ(shown[0].output.text(), "other\n");
  const auto talks = samples_of(
      load_package(modern + "type: interactive", {"sample/1", "secret/1"},
                   {{"output_validator/v.py", ""}, {"data/sample/2.interaction", "<1\n>2\n"}}));
  ASSERT_EQ(talks.size(), 1);
  EXPECT_EQ(talks[0].interaction, "<1\n>2\n");
}

TEST(Package, TheEnglishStatementAndNameComeFirst) {
  const Problem problem =
      load_package(modern + "name: {sv: Eko, en: Echo}", {"secret/1"},
                   {{"statement/problem.da.md", ""}, {"statement/problem.en.tex", ""}});
  EXPECT_EQ(problem.title, "Echo");
  EXPECT_EQ(problem.statement.filename(), "problem.en.tex");
  EXPECT_EQ(
      load_package("", {"secret/1"}, {{"problem_statement/problem.tex", "\\problemname{Old}"}})
          .title,
      "Old");
}

TEST(Package, WhatWouldBeMisjudgedOrIsMalformedIsRefusedByName) {
  const std::string scoring = modern + "type: scoring";
  const std::vector<std::tuple<std::string, Files, std::string>> rows{
      {modern + "type: [pass-fail, submit-answer]",
       {},
       "problem.yaml:2: Nonet does not support submit-answer"},
      {modern + "type: submit-answer", {}, "does not support submit-answer"},
      {modern, {{"static_validator/v.py", ""}}, "does not support static validators"},
      {"type: scoring",
       {{"data/testdata.yaml", "grading: custom"}},
       "testdata.yaml:1: this needs a grader"},
      {"type: scoring\ngrading: {objective: min}", {}, "less is better"},
      {"problem_format_version: 2031-01", {}, "upgrade Nonet"},
      {"validaton: custom", {}, "did you mean \"validation\""},
      {"validation: custom", {}, "needs an output validator"},
      {"validator_flags: float_tolerence 1", {}, "did you mean \"float_tolerance\""},
      {"validator_flags: float_tolerance", {}, "needs a number"},
      {"limits: {memory: lots}", {}, "is not a number"},
      {"", {{"data/secret/2.in", ""}}, "2.in: this input has no .ans"},
      {"", {{"data/secret/2.ans", ""}}, "2.ans: this answer has no .in"},
      {"", {{"data/secret/test_group.yaml", ""}}, "problem_format_version: 2025-09"},
      {scoring, {{"data/secret/a/test_group.yaml", ""}}, "has no max_score"},
      {scoring, {{"data/secret/a/test_group.yaml", "max_score: 101"}}, "come to 101 points"},
      {scoring,
       {{"data/secret/a/test_group.yaml", "max_score: 9\nrequire_pass: secret/b"}},
       "no earlier group"},
      {modern,
       {{"submissions/accepted/a.py", ""},
        {"submissions/submissions.yaml", "accepted: {permited: [AC]}"}},
       "neither a key nor a pattern"}};
  for (const auto& row : rows) {
    EXPECT_THAT(
        test::complaint([&] { load_package(std::get<0>(row), {"secret/a/1"}, std::get<1>(row)); }),
        HasSubstr(std::get<2>(row)));
  }
}

TEST(Package, ALinkMayLeadWithinItButNotOutOrRoundInACircle) {
  const test::Folder outer;
  const fs::path secret = outer.write("p/data/secret/1.in", "1\n").parent_path();
  fs::create_symlink("1.in", secret / "1.ans");
  const auto read = [&] { return load(locate(outer.path() / "p")); };
  EXPECT_EQ(read().cases.at(0).expected.value().text(), "1\n");
  fs::create_symlink(".", secret / "again");
  EXPECT_THAT(test::complaint(read), HasSubstr("leads back"));
  fs::create_symlink(outer.write("private", ""), secret / "2.in");
  EXPECT_THAT(test::complaint(read), HasSubstr("leads out of the package"));
}

TEST(Package, PatternsHaveStarsWithinANameAndBraces) {
  EXPECT_TRUE(kattis::fits_pattern("accepted", "accepted/a.py"));
  EXPECT_TRUE(kattis::fits_pattern("*/{a,b{1,2}}.*", "accepted/b2.py"));
  EXPECT_FALSE(kattis::fits_pattern("*.py", "accepted/a.py"));
  EXPECT_FALSE(kattis::fits_pattern("accept", "accepted/a.py"));
}

TEST(Package, OnlyKnownConstantsAreFilledIn) {
  EXPECT_EQ(with_constants("{{{n}}, {{m}}, {{n}}} {{n", {{"n", "{{m}}"}, {"m", "2"}}),
            "{{{m}}, 2, {{m}}} {{n");
  EXPECT_EQ(with_constants("int a[][1] = {{k}};", {{"n", "1"}}), "int a[][1] = {{k}};");
}

}  // namespace
}  // namespace nonet::problem
