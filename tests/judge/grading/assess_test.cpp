#include <csignal>

#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/grading/diagnosis/diagnosis.hpp"
#include "judge/grading/diagnosis/sanitizer.hpp"
#include "judge/grading/execution/assess.hpp"
#include "tests/judge/grading/example.hpp"
#include "tests/judge/support.hpp"

namespace nonet::grading {
namespace {

using sandbox::Ending;

struct Assess : testing::Test {
  // "PE letter-case"
  std::string verdict(const std::string& output, const sandbox::Outcome& outcome = {},
                      const std::string& errors = "") const {
    const AnswerReader reader(problem.cases);
    const CaseResult result = assess({outcome, Blob(output), errors}, problem.cases[0],
                                     {problem, reader, language, globals});
    std::string text = to_text(result.verdict);
    for (const Finding& finding : format_error_findings(problem, {result}))
      text += " " + finding.code;
    return text;
  }

  problem::Problem problem = test::lenient_problem({"YES", "NO"});
  language::Language language{.out_of_memory = {"bad_alloc"}};
  Bytes globals;
};

TEST_F(Assess, EachSlipIsNamedAndIsForgivenOnlyWhereItIsAllowed) {
  for (const auto& [output, format_errors] : std::vector<test::Row>{
           {"Yes\n", "letter-case"},
           {"YES", "missing-newline"},
           {"YES \r\n", "extra-output"},
           {"Say yes when ready: YES\n", "extra-output"},
           {"YES\nYES\n", "extra-output"},
           {"Grid: yes", "letter-case extra-output missing-newline"},
       }) {
    problem.leniency.allowed = 15;
    EXPECT_EQ(verdict(output), "PE " + format_errors);
    problem.leniency.allowed = problem::format_error::exit_status;
    EXPECT_EQ(verdict(output), "WA " + format_errors);
  }
  EXPECT_EQ(verdict("YES\n"), "AC");
}

TEST_F(Assess, AWrongAnswerOrAHedgeHasNoSlips) {
  for (const char* output : {"", "No", "Grid: NO\n", "YES\nNO\n", "NO\nYES\n"}) {
    EXPECT_EQ(verdict(output), "WA") << output;
  }
}

TEST_F(Assess, AnExitStatusIsAFormatErrorOnlyAfterTheRightAnswer) {
  EXPECT_EQ(verdict("YES\n", {.code = 1}), "PE exit-status");
  EXPECT_EQ(verdict("NO\n", {.code = 1}), "WA");
  EXPECT_EQ(verdict("Grid (no commas): ", {.code = 1}), "RTE");
  EXPECT_EQ(verdict("YES\n", {Ending::signalled, SIGSEGV}), "RTE");
  problem.leniency.allowed = 0;
  EXPECT_EQ(verdict("YES\n", {.code = 1}), "RTE exit-status");
}

TEST_F(Assess, ALimitOutweighsTheRightAnswer) {
  EXPECT_EQ(verdict("YES\n", {Ending::time_limit}), "TLE");
  EXPECT_EQ(verdict("YES\n", {Ending::wall_limit}), "TLE");
  EXPECT_EQ(verdict("YES\n", {Ending::memory_limit}), "MLE");
  EXPECT_EQ(verdict("YES\n", {Ending::output_limit}), "OLE");
  EXPECT_EQ(verdict("YES\n", {Ending::scratch_limit}), "OLE");
  EXPECT_EQ(verdict("YES\n", {Ending::process_limit}), "RTE");
}

TEST_F(Assess, ACrashForWantOfMemoryIsTheMemoryLimit) {
  EXPECT_EQ(verdict("", {Ending::signalled, SIGABRT}, "std::bad_alloc"), "MLE");
  EXPECT_EQ(verdict("", {.ending = Ending::signalled, .largest_request = mebibytes(257)}), "MLE");
  EXPECT_EQ(verdict("", {.ending = Ending::signalled, .largest_request = mebibytes(256)}), "RTE");
  globals = mebibytes(257);
  EXPECT_EQ(verdict("", {Ending::signalled, SIGSEGV}), "MLE");
}

TEST_F(Assess, NumbersMustBeAllThereInOrderAndOnTheirLines) {
  problem.cases = test::cases_expecting({"1 2\n3", "4"});
  EXPECT_EQ(verdict("n: 1 2\n3\n"), "PE extra-output");
  for (const char* output : {"1 2 3\n", "1 3\n2\n", "1 2\n3\n4\n", "0 1 2\n3\n", "1 2\n"}) {
    EXPECT_EQ(verdict(output), "WA") << output;
  }
}

TEST_F(Assess, SpacesAndLineBreaksMayBeAddedButNeverLostOrMoved) {
  const auto verdict_on = [&](const std::string& expected, const std::string& output) {
    problem.cases = test::cases_expecting({expected});
    return verdict(output);
  };
  for (const auto mode : {problem::Comparison::exact, problem::Comparison::lines}) {
    problem.comparison = mode;
    for (const auto& [expected, output] :
         std::vector<test::Row>{{"  *\n **\n***", "*\n**\n***\n"},
                                {"  *\n **\n***", "Rows: *\n**\n***\n"},
                                {"*\n**\n***", "  *\n **\n***\n"},
                                {"*\n**", "*\n**\n***\n"},
                                {"1\n12\n123", "  1\n 12\n123\n"},
                                {"***\n* *\n***", "***\n*  *\n***\n"},
                                {"1   2", "1 2\n"},
                                {"1\t2", "1 2\n"},
                                {"1\n\n2", "1\n2\n"},
                                {"1\n2", "n: 1 2\n"},
                                {"1 2", "n: 1\n2\n"},
                                {"  YES", "YES\n"}}) {
      EXPECT_EQ(verdict_on(expected, output), "WA") << output;
    }
    for (const auto& [expected, output] :
         std::vector<test::Row>{{"  *\n **\n***", "Rows:   *\n **\n***\n"},
                                {"  *\n **\n***", "Rows?\n\n   *\n  **\n ***\nDone\n"},
                                {"1\n2\n3", "1\n 2\n 3\n"},
                                {"1 2\n3", " 1  2\n\n3\n"}}) {
      EXPECT_EQ(verdict_on(expected, output), "PE extra-output") << output;
    }
  }
  problem.comparison = problem::Comparison::exact;
  EXPECT_EQ(verdict_on("1 ", "1\n"), "WA");
  EXPECT_EQ(verdict_on("", ""), "WA");
  problem.comparison = problem::Comparison::tokens;
  EXPECT_EQ(verdict_on(" 1\n2", "n: 1 2\n"), "PE extra-output");
}

TEST_F(Assess, ASignOrANegationOrAPartOfAWordIsNotExtra) {
  problem.cases = test::cases_expecting({"7", "-7"});
  for (const char* output :
       {"-7", "- 7", "Sum: - 7", "It is minus 7", "0x7", "17", "12:7", "not 7"})
    EXPECT_EQ(verdict(output + std::string("\n")), "WA") << output;
  for (const char* output : {"Enter n - 7\n", "Sum :- 7\n", "Enter number 1:7\n", "Number7\n"})
    EXPECT_EQ(verdict(output), "PE extra-output") << output;
  problem.cases = test::cases_expecting({"Prime", "Composite"});
  for (const char* output : {"Not Prime", "It is not a Prime", "non-Prime", "notPrime", "Prime-",
                             "It isn't Prime", "not Prime\nPrime", "Primes", "Prim"})
    EXPECT_EQ(verdict(output + std::string("\n")), "WA") << output;
  for (const char* output : {"Result:-Prime\n", "--Prime--\n", "Is it or not Prime\n"})
    EXPECT_EQ(verdict(output), "PE extra-output") << output;
}

TEST_F(Assess, WhereNothingIsExpectedAPromptIsAFormatErrorAndAFailureIsNot) {
  problem.cases = test::cases_expecting({"", "2 3"});
  problem.cases[0].expected = Blob();
  EXPECT_EQ(verdict("Enter n: "), "PE extra-output");
  EXPECT_EQ(verdict("Enter n: 2\n"), "WA");
  EXPECT_EQ(verdict("", {.code = 1}), "RTE");
}

TEST(SanitizerReport, NamesTheStudentsLineAndQuotesNothingThatWasPrinted) {
  const std::vector<NamedBlob> files{{"main.c", Blob("int a[9];\n  a[i] = 1;\n")}};
  for (const auto& [report, start] : std::vector<test::Row>{
           {"main.c:2:4: runtime error: index 4711 out of bounds for type 'int [9]'",
            "At main.c:2 (`a[i] = 1;`), an array index is out of range."},
           {"main.c:1: 4711\n==2==ERROR: AddressSanitizer: heap-use-after-free\n"
            " ../libsanitizer/main.c:1\n domain.c:1\n /box/main.c:2\n",
            "At main.c:2 (`a[i] = 1;`), it uses memory after freeing it."},
           {"main.c:4711:1: runtime error: division by zero", "Somewhere in your program, it div"},
           {"==2==ERROR: AddressSanitizer: requested allocation size 4711", "nothing"},
           {"4711\n", "nothing"},
       }) {
    const std::string message =
        read_sanitizer_report(report, files).value_or(Finding{"", "nothing"}).message;
    EXPECT_TRUE(message.starts_with(start)) << message;
    EXPECT_FALSE(has_text(message, "4711")) << message;
  }
}

}  // namespace
}  // namespace nonet::grading
