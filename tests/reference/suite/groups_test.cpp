#include <set>

#include <gmock/gmock.h>

#include "reference/sudoku/check.hpp"
#include "reference/suite/cases/coverage.hpp"
#include "reference/suite/cases/groups.hpp"
#include "tests/reference/suite/simulation.hpp"

namespace nonet::suite::simulation {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

bool passes(const Checker& program, const std::vector<Case>& cases) {
  return std::all_of(cases.begin(), cases.end(), [&](const Case& item) {
    return program(item.grid) == sudoku::is_valid(item.grid);
  });
}

std::vector<std::string_view> groups_failed(const Checker& program) {
  std::vector<std::string_view> failed;
  for (const std::string_view name : group_names) {
    if (!passes(program, group(name))) failed.push_back(name);
  }
  return failed;
}

TEST(Groups, NoGridOrNameRepeatsAndOnlyTheValidGroupIsValid) {
  std::set<sudoku::Grid> grids;
  for (const std::string_view name : group_names) {
    std::set<std::string> names;
    for (const Case& item : group(name)) {
      EXPECT_TRUE(grids.insert(item.grid).second) << item.name;
      EXPECT_TRUE(names.insert(item.name).second) << item.name;
      EXPECT_EQ(sudoku::is_valid(item.grid), name == "valid") << item.name;
    }
  }
}

TEST(Groups, AnotherSeedBreaksTheSameUnitsWithOtherDigits) {
  for (const std::string_view name : {"valid", "rows", "columns", "boxes", "duplicates"}) {
    const std::vector<Case> fresh = generate_group(name, 7);
    ASSERT_EQ(fresh.size(), group(name).size());
    int unchanged = 0;
    for (std::size_t index = 0; index < fresh.size(); ++index) {
      const Case& old = group(name)[index];
      EXPECT_EQ(fresh[index].name, old.name);
      EXPECT_EQ(sudoku::broken_units(fresh[index].grid), sudoku::broken_units(old.grid));
      if (fresh[index].grid == old.grid) ++unchanged;
    }
    EXPECT_LE(unchanged, 2) << name;
  }
}

TEST(Groups, LeavingOutOneKindLosesOnlyThatKindOfTheFirstThree) {
  EXPECT_THAT(groups_failed(without(rows)), ElementsAre("rows", "duplicates", "complete"));
  EXPECT_THAT(groups_failed(without(columns)), ElementsAre("columns", "duplicates", "complete"));
  EXPECT_THAT(groups_failed(without(boxes)), ElementsAre("boxes", "duplicates", "complete"));
}

TEST(Groups, CheckingOnlyTheDiagonalBoxesLosesTheBoxes) {
  const sudoku::UnitSet diagonal = 0b100'010'001U << sudoku::unit_of(sudoku::Kind::box, 0);
  EXPECT_THAT(groups_failed(without(boxes & ~diagonal)), testing::Contains("boxes"));
}

TEST(Groups, ATotalOrOneSlipStillEarnsTheThreeKindsButATokenTestDoesNot) {
  for (const WeakTest& test : required_tests()) {
    const Checker program = weak_in(sudoku::all_units, test.passes);
    for (const std::string_view name : {"rows", "columns", "boxes"}) {
      EXPECT_EQ(passes(program, group(name)), !test.name.ends_with("-only")) << test.name;
    }
  }
}

TEST(Groups, SumsAreCaughtEvenWithDigitCountsOverTheWholeGrid) {
  const Checker sums = weak_in(sudoku::all_units, by_sum);
  const Checker program = [&](const sudoku::Grid& grid) {
    return sums(grid) && std::all_of(one_to_nine.begin(), one_to_nine.end(), [&](int digit) {
             return std::count(grid.begin(), grid.end(), digit) == 9;
           });
  };
  EXPECT_THAT(groups_failed(program), ElementsAre("duplicates"));
}

TEST(Groups, SixUnitsWithoutACycleMayBeSkipped) {
  // Rows 1, 4 and 7, and the top three boxes.
  const sudoku::UnitSet tree = 0b001'001'001U | 0b111U << sudoku::unit_of(sudoku::Kind::box, 0);
  EXPECT_THAT(groups_failed(without(tree)), IsEmpty());
}

TEST(Coverage, EachWeakTestInEachScopeIsEitherExposedOrProvedHarmless) {
  std::map<std::string, const UnitTest*> by_name;
  for (const UnitTest& test : suite_tests()) by_name[test.name] = &test;
  for (const WeakTest& test : required_tests()) {
    for (const Scope& scope : all_scopes()) {
      const bool exposed = !passes(weak_in(scope.units, test.passes), group("duplicates"));
      const bool harmless = prove_harmless(*by_name.at(test.name), scope.units).has_value();
      EXPECT_NE(exposed, harmless) << test.name << " in " << scope.name;
    }
  }
}

TEST(Coverage, ASuiteWithoutTheDisguisedGridsHasGaps) {
  const std::vector<Coverage> table = measure_coverage(group("rows"));
  ASSERT_EQ(table.front().test, "sum");
  EXPECT_FALSE(table.front().exposed_by);
  EXPECT_FALSE(table.front().proof);
}

TEST(Foolers, AreCountedAsAnIndependentEnumerationCountsThem) {
  EXPECT_EQ(passing_surpluses(0).size(), 24309U);
  EXPECT_EQ(passing_surpluses(symptom::sum).size(), 909U);
  EXPECT_EQ(passing_surpluses(symptom::squares).size(), 82U);
  EXPECT_EQ(passing_surpluses(symptom::product).size(), 32U);
  EXPECT_EQ(passing_surpluses(symptom::xor_total).size(), 1605U);
  EXPECT_THAT(passing_surpluses(symptom::sum | symptom::product),
              ElementsAre(surplus_of({1, 2, 4, 4, 4, 5, 7, 9, 9})));
}

}  // namespace
}  // namespace nonet::suite::simulation
