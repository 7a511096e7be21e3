#include <bit>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "reference/sudoku/check.hpp"
#include "reference/suite/model/blueprint.hpp"
#include "reference/suite/model/cycles.hpp"
#include "tests/reference/suite/simulation.hpp"

namespace nonet::suite {
namespace {

TEST(Cycles, ThereAre1248OfLengthsTwoToSeven) {
  std::map<int, int> by_length;
  std::set<sudoku::UnitSet> distinct;
  for (const Cycle cycle : all_cycles()) {
    ++by_length[std::popcount(cycle.units)];
    distinct.insert(cycle.units);
  }
  EXPECT_EQ(distinct.size(), 1248U);
  EXPECT_EQ(by_length,
            (std::map<int, int>{{2, 18}, {3, 81}, {4, 171}, {5, 324}, {6, 330}, {7, 324}}));
}

TEST(Cycles, NoneContainsAnotherSoEachNeedsItsOwnGrid) {
  for (const Cycle cycle : all_cycles()) ASSERT_EQ(cycles_within(cycle.units).size(), 1U);
}

TEST(Cycles, EachGridOfTheCompleteGroupBreaksExactlyItsCycle) {
  const std::vector<Case>& cases = simulation::group("complete");
  ASSERT_EQ(cases.size(), all_cycles().size());
  for (std::size_t index = 0; index < cases.size(); ++index) {
    EXPECT_EQ(sudoku::broken_units(cases[index].grid), all_cycles()[index].units);
  }
}

TEST(Cycles, TheBrokenUnitsOfAnyInvalidGridContainOne) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    sudoku::Grid grid = random.pick(simulation::group("valid")).grid;
    for (int swaps = 1 + trial % 4; swaps > 0; --swaps) {
      const int first = random.below(grid.size());
      std::swap(grid[first], grid[random.below(grid.size())]);
    }
    const sudoku::UnitSet broken = sudoku::broken_units(grid);
    EXPECT_EQ(broken == 0, cycles_within(broken).empty()) << sudoku::format_grid(grid);
  }
}

TEST(Blueprint, AGridHasThePinsAndTheSurplusesAskedFor) {
  const Cycle top_rows = all_cycles().front();
  Blueprint blueprint = break_cycle(top_rows, exchange(4, 7));
  blueprint.pinned[0] = blueprint.pinned[8] = 4;
  Random random(1);
  const sudoku::Grid grid = build(blueprint, random);
  EXPECT_EQ(grid[0], 4);
  EXPECT_EQ(grid[8], 4);
  for (int unit = 0; unit < sudoku::unit_count; ++unit) {
    EXPECT_EQ(surplus_of(digits_of(grid, unit)), blueprint.surplus[unit]);
  }
}

TEST(Blueprint, AnImpossibleOneGivesNoGrid) {
  Random random(1);
  Blueprint one_broken_row;
  one_broken_row.surplus[0] = exchange(1, 2);
  EXPECT_FALSE(try_build(one_broken_row, random));
  Blueprint clashing_pins;
  clashing_pins.pinned[0] = clashing_pins.pinned[1] = 5;
  EXPECT_THROW(build(clashing_pins, random), std::logic_error);
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

}  // namespace
}  // namespace nonet::suite
