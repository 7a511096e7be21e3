#include <gtest/gtest.h>

#include "reference/sudoku/check.hpp"
#include "reference/suite/cases/total_cases.hpp"

#include "tests/reference/suite/simulation.hpp"

namespace nonet::suite::simulation {
namespace {

bool is_fooled_in(sudoku::UnitSet scope, const TotalTest& test) {
  return std::ranges::any_of(group("duplicates"), [&](const Case& item) {
    const sudoku::UnitSet broken = sudoku::broken_units(item.grid);
    return (broken & ~scope) == 0 && std::ranges::all_of(sudoku::members(broken), [&](int unit) {
             return test.accepts(digits_of(item.grid, unit));
           });
  });
}

TEST(Totals, EachTestIsCaughtUnlessNoBrokenUnitPassesIt) {
  int in_one_kind = 0;
  for (const TotalTest& test : total_tests()) {
    const std::vector<Surplus> passing = surpluses_passing(test);
    EXPECT_EQ(is_fooled_in(sudoku::all_units, test), !passing.empty()) << test.name();
    const auto is_reversible = [&](const Surplus& surplus) {
      return std::ranges::binary_search(passing, negated(surplus));
    };
    if (std::ranges::none_of(passing, is_reversible)) continue;
    ++in_one_kind;
    for (const sudoku::Kind kind : sudoku::kinds)
      EXPECT_TRUE(is_fooled_in(sudoku::units_of(kind), test)) << test.name();
  }
  EXPECT_GT(in_one_kind, 20);
}

}  // namespace
}  // namespace nonet::suite::simulation
