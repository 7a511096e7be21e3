#include <gmock/gmock.h>

#include "reference/sudoku/check.hpp"
#include "reference/suite/cases/coverage.hpp"
#include "reference/suite/explainer/explain.hpp"
#include "reference/suite/model/cycles.hpp"
#include "tests/reference/suite/simulation.hpp"

namespace nonet::suite::simulation {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSubsetOf;
using testing::Not;
using testing::UnorderedElementsAre;

constexpr int trials = 20;

struct Explanation {
  std::vector<std::string_view> codes;
  std::string text;
};

Explanation summary(const std::vector<Finding>& findings) {
  Explanation result;
  for (const Finding& finding : findings) {
    result.codes.push_back(finding.code);
    result.text += finding.message + "\n";
  }
  return result;
}

// Explains a program, and checks what holds for all: two findings at most, each with a fresh grid
// that the program gets wrong.
Explanation explained(const Checker& program) {
  const Observations observations = observe(program);
  const std::vector<Finding> findings = explain(observations);
  EXPECT_LE(findings.size(), 2U);
  for (const Finding& finding : findings) {
    const auto confirmed = [&](const sudoku::Grid& grid) {
      return program(grid) != sudoku::is_valid(grid);
    };
    EXPECT_TRUE(std::ranges::any_of(finding.counterexamples, confirmed)) << finding.message;
    for (const sudoku::Grid& grid : finding.counterexamples) {
      EXPECT_EQ(std::ranges::count(observations, grid, &Observation::grid), 0);
    }
  }
  return summary(findings);
}

bool is_wrong(const Checker& program) {
  return !std::ranges::all_of(observe(program), &Observation::right);
}

TEST(Explain, NamesAnyWeakTestInAnyScope) {
  Random random(1);
  const std::vector<WeakTest> tests = required_tests();
  for (int trial = 0; trial < trials; ++trial) {
    const WeakTest& test = trial < 12 ? tests[trial] : random.pick(tests);
    const Scope scope = random.pick(all_scopes());
    const Checker program = weak_in(scope.units, test.passes);
    const auto expected = is_wrong(program) ? test.codes : std::set<std::string_view>{};
    EXPECT_THAT(explained(program).codes, testing::UnorderedElementsAreArray(expected))
        << test.name << " in " << scope.name;
  }
}

TEST(Explain, NamesOnlyFaultsThatAMixedUpProgramHas) {
  Random random(2);
  const std::vector<WeakTest> tests = required_tests();
  for (int trial = 0; trial < trials; ++trial) {
    std::array<Passes, 3> parts = {proper, proper, proper};
    std::set<std::string_view> faults;
    std::string description;
    for (int kind = 0; kind < 3; ++kind) {
      const std::vector<WeakTest> choices = {{"proper", {}, proper},
                                             {"nothing", {code::kind_unchecked[kind]}, anything},
                                             tests[random.below(12)],
                                             random.pick(tests)};
      const WeakTest& test = random.pick(choices);
      parts[kind] = test.passes;
      faults.insert(test.codes.begin(), test.codes.end());
      description += test.name + " ";
    }
    const Checker program = checker(parts);
    if (description == "nothing nothing nothing ") faults = {"always-yes"};
    const Explanation result = explained(program);
    EXPECT_THAT(result.codes, IsSubsetOf(faults)) << description << result.text;
    EXPECT_EQ(result.codes.empty(), !is_wrong(program)) << description;
  }
}

TEST(Explain, BlamesSkippedUnitsExactlyWhenTheyContainACycle) {
  Random random(3);
  for (int trial = 0; trial < trials; ++trial) {
    sudoku::UnitSet skipped = 0;
    for (int count = 3 + trial % 6; count > 0; --count) skipped |= 1U << random.below(27);
    std::vector<std::string_view> expected;
    if (!cycles_within(skipped).empty()) expected = {"units-unchecked"};
    EXPECT_EQ(explained(without(skipped)).codes, expected) << units_label(skipped);
  }
}

TEST(Explain, NamesTheUnitsThePositionAndTheDigit) {
  const sudoku::UnitSet last_of_each = 1U << 8 | 1U << 17 | 1U << 26;
  EXPECT_THAT(explained(without(last_of_each)).text, HasSubstr("row 9, column 9 and box 9"));
  EXPECT_THAT(explained(weak_in(rows | boxes, skipping(4))).text,
              HasSubstr("In the rows and boxes, your program behaves as if it skips cell 5"));
  EXPECT_THAT(explained(weak_in(sudoku::all_units, counting(0, 1, {9}))).text,
              HasSubstr("repeats of every digit except 9"));
  EXPECT_THAT(explained(weak_in(sudoku::all_units, counting(1, 9, {1}))).text,
              HasSubstr("every digit except 1 is there"));
}

TEST(Explain, LearnsPositionsAndDigitsThatNoKnownTestDescribes) {
  const Passes two_pairs = comparing([](int a, int b) { return b != 7 || (a != 0 && a != 2); });
  EXPECT_THAT(explained(weak_in(columns, two_pairs)).text,
              HasSubstr("never compares cell 1 with cell 8 or cell 3 with cell 8"));
  EXPECT_THAT(explained(weak_in(sudoku::all_units, counting(1, 1, {2, 5, 7}))).text,
              HasSubstr("every digit except 2, 5 and 7"));
}

TEST(Explain, GivesBothOfTwoFaultsAndTheLargestOfThree) {
  EXPECT_THAT(explained(checker({by_sum, by_sum, anything})).codes,
              ElementsAre("boxes-unchecked", "weak-sum"));
  EXPECT_THAT(explained(without(columns | boxes)).codes,
              UnorderedElementsAre("columns-unchecked", "boxes-unchecked"));
  const Explanation last_box = explained(without(sudoku::all_units & ~(1U << 26)));
  EXPECT_THAT(last_box.codes, ElementsAre("units-unchecked", testing::EndsWith("-unchecked")));
  EXPECT_THAT(last_box.text, testing::AllOf(HasSubstr("only in box 9"), HasSubstr("the rows"),
                                            HasSubstr("the columns")));
}

TEST(Explain, RecognisesALoopOverDigitsThatKeepsOnlyItsLastResult) {
  const Passes nine_once = counting(1, 1, {1, 2, 3, 4, 5, 6, 7, 8});
  const sudoku::UnitSet last_of_each = 1U << 8 | 1U << 17 | 1U << 26;
  EXPECT_THAT(explained(checker({nine_once, nine_once, nine_once}, ~last_of_each)).codes,
              ElementsAre("units-unchecked", "missed-digit"));
}

TEST(Explain, RecognisesACountThatAllowsADigitTwice) {
  EXPECT_THAT(explained(weak_in(boxes, counting(0, 2, {}))).text, HasSubstr("occur twice"));
}

TEST(Explain, RecognisesTestsThatAreJoinedByOr) {
  const Checker by_rows = without(boxes);
  const Checker by_boxes = without(rows);
  const Explanation either =
      explained([&](const auto& grid) { return by_rows(grid) || by_boxes(grid); });
  EXPECT_THAT(either.codes, ElementsAre("joined-by-or"));
  EXPECT_THAT(either.text, HasSubstr("any one of these is right: the rows or the boxes"));
}

TEST(Explain, RecognisesConstantAndInvertedAnswers) {
  EXPECT_THAT(explained([](const auto&) { return true; }).codes, ElementsAre("always-yes"));
  EXPECT_THAT(explained([](const auto&) { return false; }).codes, ElementsAre("always-no"));
  EXPECT_THAT(explained(std::not_fn(without(0))).codes, ElementsAre("inverted"));
  EXPECT_THAT(explained(std::not_fn(without(boxes))).codes, ElementsAre("inverted"));
}

TEST(Explain, RecognisesExtraDemands) {
  const Explanation diagonal = explained([](const sudoku::Grid& grid) {
    Digits digits{};
    for (int i = 0; i < 9; ++i) digits[i] = grid[sudoku::cell_at(i, i)];
    return proper(digits) && sudoku::is_valid(grid);
  });
  EXPECT_THAT(diagonal.codes, ElementsAre("rejects-valid"));
  EXPECT_THAT(diagonal.text, HasSubstr("top left to bottom right"));
  const Checker no_boxes = without(boxes);
  EXPECT_THAT(explained([&](const auto& grid) { return grid[80] != 9 && no_boxes(grid); }).codes,
              ElementsAre("rejects-valid"));
}

TEST(Explain, RandomAnswersAreUnexplained) {
  Random random(4);
  for (const int percent_yes : {10, 50, 50, 90, 99}) {
    const auto coin = [&](const sudoku::Grid&) { return random.below(100) < percent_yes; };
    EXPECT_THAT(summary(explain(observe(coin))).codes, ElementsAre("unexplained")) << percent_yes;
  }
  const auto lapses = [&](const auto& grid) {
    return sudoku::is_valid(grid) || random.below(100) == 0;
  };
  EXPECT_THAT(summary(explain(observe(lapses))).codes, ElementsAre("unexplained"));
}

TEST(Explain, AFaultOutsideTheModelsIsUnexplainedButStillHasACounterexample) {
  const Passes sum_modulo_four = [](const Digits& digits) {
    return std::accumulate(digits.begin(), digits.end(), 0) % 4 == 45 % 4;
  };
  EXPECT_THAT(explained(weak_in(sudoku::all_units, sum_modulo_four)).codes,
              ElementsAre("unexplained"));
}

TEST(Explain, AModelThatNoFreshGridCanTestIsNotReported) {
  const auto accepts_all_fives = [](const sudoku::Grid& grid) {
    return sudoku::is_valid(grid) || std::ranges::count(grid, 5) == sudoku::cell_count;
  };
  EXPECT_THAT(summary(explain(observe(accepts_all_fives))).codes, ElementsAre("unexplained"));
}

Observations until_first_failure(const Checker& program) {
  Observations observations = observe(program);
  const auto failure = std::ranges::find_if_not(observations, &Observation::right);
  std::for_each(failure + 1, observations.end(), [](auto& item) { item.answer = Answer::not_run; });
  return observations;
}

TEST(Explain, ARunCutShortYieldsOnlyWhatItShows) {
  EXPECT_THAT(summary(explain(until_first_failure(without(boxes)))).codes,
              ElementsAre("boxes-unchecked"));
  EXPECT_THAT(summary(explain(until_first_failure(weak_in(rows, by_sum)))).codes,
              ElementsAre("weak-sum"));
  EXPECT_THAT(summary(explain(until_first_failure([](const auto&) { return false; }))).codes,
              ElementsAre("rejects-valid"));

  Observations one_answer = observe(without(0));
  for (Observation& item : one_answer) item.answer = Answer::not_run;
  one_answer.back().answer = Answer::yes;
  EXPECT_THAT(summary(explain(one_answer)).codes, ElementsAre("unexplained"));
}

TEST(Explain, CrashesAreLeftToTheJudgeButUnreadableOutputIsNot) {
  Observations observations = observe(without(0));
  observations.back().answer = Answer::failed;
  EXPECT_THAT(explain(observations), IsEmpty());
  observations.back().answer = Answer::unreadable;
  const std::vector<Finding> findings = explain(observations);
  ASSERT_THAT(summary(findings).codes, ElementsAre("unexplained"));
  EXPECT_THAT(findings[0].message, HasSubstr("neither YES nor NO"));
  EXPECT_THAT(findings[0].counterexamples, Not(IsEmpty()));
}

}  // namespace
}  // namespace nonet::suite::simulation
