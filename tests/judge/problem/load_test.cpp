#include <gtest/gtest.h>

#include "judge/base/text/text.hpp"
#include "judge/problem/load.hpp"
#include "tests/judge/support.hpp"

namespace nonet::problem {
namespace {

// "CASES" stands for a list of one case.
ProblemSpec load_text(const std::string& text) {
  const test::Folder folder;
  folder.write("bad.yaml", "- expected: 1\n- expectd: 2\n");
  return load(folder.write("problem.yaml", replace_all(text, "CASES", "cases: [{expected: 1}]")));
}

TEST(Load, OnlyGroupsWithANameAndCasesAreNeeded) {
  const ProblemSpec problem = load_text("groups: [{name: a, cases: [{input: 1 2, expected: NO}]}]");
  EXPECT_EQ(problem.comparison, Comparison::lines);
  EXPECT_EQ(problem.max_score(), 100);
  EXPECT_FALSE(problem.groups.at(0).visible);
  EXPECT_EQ(problem.label(problem.cases.at(0)), "a/1");
  EXPECT_EQ(problem.cases[0].input.text(), "1 2\n");
  EXPECT_EQ(problem.cases[0].expected.value().text(), "NO\n");
}

TEST(Load, SettingsAreRead) {
  const ProblemSpec problem = load_text(
      "limits: {time: 2s, memory: 64MiB, total: 1m}\ncompare: Tokens\n"
      "leniency: {penalty: 25%, allow: [letter-case, exit-status]}\n"
      "groups: [{name: a, points: 2.5, scoring: per-case, CASES}, {name: b, CASES}]");
  EXPECT_EQ(seconds(problem.limits.time), 2);
  EXPECT_EQ(seconds(problem.limits.wall), 5);
  EXPECT_EQ(seconds(problem.total), 60);
  EXPECT_EQ(problem.limits.memory.count, 64U << 20);
  EXPECT_EQ(problem.comparison, Comparison::tokens);
  EXPECT_EQ(problem.leniency.allowed, format_error::letter_case | format_error::exit_status);
  EXPECT_EQ(problem.leniency.penalty, 0.25);
  EXPECT_TRUE(problem.groups.at(0).per_case);
  EXPECT_EQ(problem.max_score(), 2.5);
}

TEST(Load, SelectingAGroupSelectsAllThatItRequires) {
  ProblemSpec problem = load_text(
      "groups: [{name: a, requires: b, CASES}, {name: b, requires: [c], CASES},"
      " {name: c, CASES}, {name: d, CASES}]");
  select_groups(problem, {" a"});
  EXPECT_EQ(problem.selected_cases(), 3U);
  EXPECT_FALSE(problem.groups.at(3).selected);
  EXPECT_EQ(problem.max_score(), 75);
  EXPECT_THROW(select_groups(problem, {"e"}), InputError);
}

TEST(Load, AMistakeIsNamedWithItsFileItsLineAndARemedy) {
  const std::string first = "groups:\n- {name: a, CASES}\n";
  for (const auto& row : std::vector<test::Row>{
           {"", "problem.yaml:1: this is not a problem"},
           {"title: x", ":1: the key \"groups\" is missing"},
           {"groups: []", ":1: a problem has from 1 to"},
           {first + "format: 2", ":3: this file has format 2"},
           {first + "timelimit: 1s", ":3: unknown key \"timelimit\"; did you mean \"limits.time\""},
           {first + "limits.time: 1s", ":3: write \"limits.time\" as \"limits: {time: ...}\""},
           {first + "limits: {time: 1}", ":3: \"time\" is \"1\"; write a time with its unit"},
           {first + "limits: {memory: 1KiB}", ":3: \"memory\" is 1 KiB; choose a value from"},
           {first + "compare: token", ":3: unknown value \"token\"; did you mean \"tokens\""},
           {first + "leniency: {penalty: 110%, allow: []}", ":3: \"penalty\" is \"110%\""},
           {first + "statement: gone.md", ":3: there is no file \"gone.md\""},
           {first + "reference: gone.c", ":3: there is no file \"gone.c\""},
           {first + "reference: python3 a.py", ":3: write a command with arguments as a list"},
           {first + "- {name: a, CASES}", ":3: the group at"},
           {first + "- {name: b, points: -1, CASES}", ":3: \"points\" is \"-1\""},
           {first + "- {name: b, points: 1, advisory: yes, CASES}", ":3: an advisory group can't"},
           {first + "- {name: b, requires: aa, CASES}", ":3: the problem has no group \"aa\""},
           {first + "- {name: b, requires: c, CASES}\n- {name: c, requires: b, CASES}",
            ":4: \"requires\" forms a cycle, b -> c -> b"},
           {first + "- {name: b, cases: []}", ":3: this group has no cases"},
           {first + "- {name: b, cases: gone.yaml}", ":3: there is no file"},
           {first + "- {name: b, cases: g.yaml, generator: gen}", "`nonet gen` writes it"},
           {first + "- {name: b, cases: bad.yaml}", "bad.yaml:2: unknown key \"expectd\""},
           {first + "- {name: b, cases: [{input: 1}]}", ":3: this case has no \"expected\""},
           {first + "- {name: b, cases: [{expected: }]}", ":3: \"expected\" is empty"},
           {first + "- {name: b, cases: [{input: 1, input_file: x}]}", "remove one of them"},
           {first + "- {name: b, cases: [{name: x}, {name: x}]}", "is also named \"x\""},
           {first + R"(- {name: "\e", CASES})", ":3: a name is one line"},
       }) {
    const std::string message = test::complaint([&] { load_text(row.given); });
    EXPECT_TRUE(has_text(message, row.wanted)) << row.given << "\n" << message;
  }
}

}  // namespace
}  // namespace nonet::problem
