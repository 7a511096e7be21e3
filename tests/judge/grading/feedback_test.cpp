#include <gtest/gtest.h>

#include "judge/grading/compare/diff.hpp"
#include "judge/grading/compare/prompts.hpp"
#include "judge/grading/execution/memcheck.hpp"
#include "judge/grading/unit_tests/test_report.hpp"

namespace nonet::grading {
namespace {

std::string diff(const std::string& expected, const std::string& output,
                 problem::Comparison comparison = problem::Comparison::lines) {
  return diff_of(Blob(expected), Blob(output), {comparison});
}

TEST(Diff, MarksTheFirstCharacterThatDiffers) {
  EXPECT_EQ(diff("é 15\n", "é 14\n"), "@ line 1\n- é 15↵\n+ é 14↵\n?    ^\n");
}

TEST(Diff, ShowsOnlyTheLineThatIsMissingOrExtra) {
  EXPECT_EQ(diff("a\nb\nc\n", "a\nc\n"), "@ line 2\n  a↵\n- b↵\n  c↵\n");
  EXPECT_EQ(diff("a\n", "hi\na\n"), "@ line 1\n+ hi↵\n  a↵\n");
}

TEST(Diff, PassesOverWhatTheComparisonIgnores) {
  EXPECT_EQ(diff("a\n", "a \n"), "");
  EXPECT_NE(diff("a\n", "a \n", problem::Comparison::exact), "");
}

TEST(Diff, ShowsALongLineNearItsDifference) {
  const std::string start(5000, 'x');
  const std::string text = diff(start + "1\n", start + "2\n");
  EXPECT_LT(text.size(), 300U);
  EXPECT_TRUE(has_text(text, "x2↵\n")) << text;
}

// Each | in `marked` is a wait for a line, and $ is a wait at the end of the input.
sandbox::Run watched(const std::string& marked) {
  sandbox::Run run;
  std::string output;
  for (const char c : marked) {
    if (c == '|') run.outcome.line_waits.push_back(output.size());
    if (c == '$') run.outcome.end_wait = output.size();
    if (c != '|' && c != '$') output += c;
  }
  run.output = Blob(output);
  return run;
}

TEST(Prompts, AreRemovedButNeverWhatCouldBeAnAnswer) {
  problem::Problem problem;
  problem.ignores_prompts = true;
  problem.cases.emplace_back().expected = Blob("-1.5\n");
  const PromptRemover remover(problem);
  EXPECT_EQ(remover.readings(watched("N: |7\n")), Words{"7\n"});
  EXPECT_EQ(remover.readings(watched("N: |7$")), Words{"7"});
  EXPECT_EQ(remover.readings(watched("8\n|7\n")), Words{"8\n7\n"});
  EXPECT_EQ(remover.readings(watched("Next\n|7\nNext\n$")).back(), "7\n");
  EXPECT_EQ(remover.readings(watched("|7\nBye\n$")), Words{"7\nBye\n"});
}

TEST(Prompts, OfTheReferenceAreRemovedAndItsAnswersStay) {
  EXPECT_EQ(reference_answer(watched("Give one\n|odd\nAnd:\n|even\n> $")).text(), "odd\neven\n");
}

// In `text`, | stands between fields, and ; ends a record.
TestReport report_of(const std::string& text) {
  return read_test_report(replace_all(replace_all(text, "|", "\x1f"), ";", "\x1e"), "KEY");
}

TEST(TestReports, HaveOnlyTheRecordsWithTheSecret) {
  const TestReport report = report_of(
      "KEY|loaded;KEY|begin|a|first;hi|end|a|passed;KEY|end|a|failed|no||2|hidden;"
      "KEY|end|a|passed;KEY|begin|b|second;KEY|end|c|passed;KEY|missing;KEY|end|b|pass");
  ASSERT_EQ(report.tests.size(), 2U);
  EXPECT_EQ(report.tests[0].status, TestRecord::Status::failed);
  EXPECT_EQ(report.tests[0].weight, 2);
  EXPECT_EQ(report.tests[0].is_visible, false);
  EXPECT_TRUE(report.tests[0].output.starts_with("hi"));
  EXPECT_EQ(report.tests[1].status, TestRecord::Status::unfinished);
  EXPECT_FALSE(report.lacks_framework || report.is_done);
}

TEST(ValgrindLog, BlamesALeakOnlyOnTheStudentWhoMadeIt) {
  const std::vector<NamedBlob> own{{"src/list.c", Blob("a;\nb;\n")}};
  const auto leak_in = [&](const std::string& place) {
    return read_valgrind_log(
        "==7== \n==7== 4 bytes in 1 blocks are definitely lost in loss record 1 of 1\n"
        "==7==    at 0x48: malloc (vg_replace_malloc.c:381)\n==7==    by 0x10: f (" +
            place + ")\n",
        own);
  };
  EXPECT_FALSE(leak_in("driver.c:2"));
  EXPECT_FALSE(leak_in("mylist.c:2"));
  const Finding finding = leak_in("list.c:2").value_or(MemoryError()).finding;
  EXPECT_EQ(finding.file, "src/list.c");
  EXPECT_EQ(finding.line, 2U);
}

}  // namespace
}  // namespace nonet::grading
