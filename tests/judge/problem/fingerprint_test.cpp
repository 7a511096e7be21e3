#include <gtest/gtest.h>

#include "judge/problem/model/fingerprint.hpp"
#include "tests/judge/package.hpp"

namespace nonet::problem {
namespace {

const std::string problem_yaml = R"(
title: Old
limits: {time: 1s}
checker: [python3, check.py, table.txt]
groups:
  - {name: all, points: 10, cases: [{name: one, input: 1, expected: 2, arguments: [a]}]})";

// The fingerprint after one change to one file. Each call uses a new folder.
Fingerprint after(const std::string& file = "", const std::string& from = "",
                  const std::string& to = "") {
  const test::Folder folder;
  for (const auto& [name, text] : test::Files{{"problem.yaml", problem_yaml},
                                              {"check.py", "import helper, lib.deep"},
                                              {"helper.py", "x"},
                                              {"lib/deep.py", "x"},
                                              {"table.txt", "x"},
                                              {"notes.txt", "x"}}) {
    folder.write(name, name == file ? replace_all(text, from, to) : text);
  }
  return Fingerprint(with_own_answers(load(folder.path() / "problem.yaml")));
}

// Which of its three parts differ from those of the unchanged problem.
std::string changes(const Fingerprint& next) {
  const Fingerprint old = after();
  return std::string(old.cases == next.cases ? "" : "cases ") +
         (old.run_rules == next.run_rules ? "" : "rules ") +
         (old.whole == next.whole ? "" : "whole");
}

TEST(Fingerprint, DoesNotDependOnTheFolderTheTitleOrTheLayoutOfTheFile) {
  EXPECT_EQ(changes(after("problem.yaml", "title: Old", "# A comment.\n\ntitle: New")), "");
  EXPECT_EQ(changes(after("notes.txt", "x", "y")), "");
}

TEST(Fingerprint, CoversEveryFileThatACommandNamesOrImports) {
  EXPECT_EQ(changes(after("check.py", "import", "import os,")), "rules whole");
  for (const char* file : {"helper.py", "lib/deep.py", "table.txt"}) {
    EXPECT_EQ(changes(after(file, "x", "y")), "rules whole") << file;
  }
}

TEST(Fingerprint, AFolderThatAGeneratorsWordHappensToNameIsNotAmongItsFiles) {
  const test::Folder folder;
  folder.write("cases/all.yaml", "[{input: 1, expected: 2}]");
  folder.write("problem.yaml",
               "groups: [{name: all, generator: [maker, cases], cases: cases/all.yaml}]");
  const ProblemSpec spec = load(folder.path() / "problem.yaml");
  EXPECT_TRUE(spec.groups.at(0).generator.value().command_files.empty());
}

TEST(Fingerprint, OnlyAChangeToARunMakesItRunAgain) {
  EXPECT_EQ(changes(after("problem.yaml", "time: 1s", "time: 2s")), "rules whole");
  EXPECT_EQ(changes(after("problem.yaml", "expected: 2", "expected: 3")), "cases whole");
  EXPECT_EQ(changes(after("problem.yaml", "[a]", "[b]")), "cases whole");
  EXPECT_EQ(changes(after("problem.yaml", "points: 10", "points: 20")), "whole");
  EXPECT_EQ(changes(after("problem.yaml", "name: one", "name: first")), "whole");
}

TEST(Fingerprint, ATimeLimitThatEachMachineMeasuresIsNotPartOfTheWhole) {
  Problem problem = test::load_package("");
  const Fingerprint before(problem);
  problem.set_time_limit(std::chrono::seconds(7));
  EXPECT_EQ(Fingerprint(problem).whole, before.whole);
  EXPECT_NE(Fingerprint(problem).run_rules, before.run_rules);
}

}  // namespace
}  // namespace nonet::problem
