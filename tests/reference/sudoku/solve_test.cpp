#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "reference/sudoku/check.hpp"
#include "reference/sudoku/generate.hpp"
#include "reference/sudoku/solve.hpp"
#include "tests/reference/example.hpp"

namespace nonet::sudoku {
namespace {

unsigned digits_seen(const Grid& grid, int cell) {
  unsigned seen = 0;
  for (const int unit : units_at(cell)) {
    for (const int other : unit_cells[unit]) seen |= 1U << grid[other];
  }
  return seen;
}

// Up to two, by plain backtracking that shares nothing with the solver.
int count_plainly(Grid& grid) {
  const int cell = std::ranges::find(grid, 0) - grid.begin();
  if (cell == cell_count) return is_valid(grid) ? 1 : 0;
  const unsigned seen = digits_seen(grid, cell);
  int count = 0;
  for (int digit = 1; digit <= side && count < 2; ++digit) {
    if ((seen >> digit & 1) != 0) continue;
    grid[cell] = digit;
    count += count_plainly(grid);
  }
  grid[cell] = 0;
  return std::min(count, 2);
}

// A solution with cells emptied, and sometimes with a digit that fits but may be wrong.
Grid damaged_puzzle(Random& random, int blanks) {
  Grid grid = random_solution(random);
  for (int i = 0; i < blanks; ++i) grid[random.below(cell_count)] = 0;
  for (int tries = 0; tries < 4; ++tries) {
    const int cell = random.below(cell_count);
    const int digit = 1 + random.below(side);
    if ((digits_seen(grid, cell) >> digit & 1) == 0) grid[cell] = digit;
  }
  return grid;
}

bool keeps_givens(const Grid& puzzle, const Grid& solution) {
  return std::ranges::equal(puzzle, solution,
                            [](int given, int digit) { return given == 0 || given == digit; });
}

TEST(Solver, FindsTheOneSolutionOfAHardPuzzleOnEveryPath) {
  for (const Propagator& path : propagators()) {
    const Solved solved = solve(*parse_line(test::hard_line), path);
    EXPECT_EQ(solved.solutions, Solutions::one) << path.name;
    EXPECT_EQ(format_line(solved.grid), test::hard_solution) << path.name;
  }
}

TEST(Solver, TakesAFullGridAsItsOwnSolutionAndAnEmptyOneAsHavingMany) {
  const Grid full = *parse_line(test::hard_solution);
  EXPECT_EQ(solve(full), (Solved{Solutions::one, full}));
  EXPECT_EQ(solve(Grid{}).solutions, Solutions::multiple);
}

TEST(Solver, FindsNoSolutionForAnyTwoGivensThatClash) {
  for (const UnitCells& cells : unit_cells) {
    for (int position = 1; position < side; ++position) {
      Grid grid{};
      grid[cells[0]] = grid[cells[position]] = 1 + position;
      for (const Propagator& path : propagators()) {
        EXPECT_EQ(solve(grid, path).solutions, Solutions::none) << format_line(grid);
      }
    }
  }
}

TEST(Solver, RefutesASparsePuzzleThatStallsPlainBacktracking) {
  // From Peter Norvig's essay: 1, 5 and 6 have only two cells between them in box 8.
  const Grid grid = *parse_line(
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  EXPECT_EQ(solve(grid).solutions, Solutions::none);
}

TEST(Solver, CountsAsPlainBacktrackingDoes) {
  Random random(1);
  std::set<Solutions> met;
  for (int round = 0; round < 300; ++round) {
    Grid puzzle = damaged_puzzle(random, 65);
    const Solved solved = solve(puzzle);
    ASSERT_EQ(static_cast<int>(solved.solutions), count_plainly(puzzle)) << format_line(puzzle);
    EXPECT_TRUE(solved.solutions == Solutions::none ||
                (is_valid(solved.grid) && keeps_givens(puzzle, solved.grid)));
    met.insert(solved.solutions);
  }
  EXPECT_EQ(met.size(), 3U);
}

TEST(Solver, GivesTheSameAnswersWithVectorInstructionsAsWithout) {
  ASSERT_EQ(propagators().front().name, "portable");
  if (propagators().size() == 1) GTEST_SKIP() << "this processor has only the portable path";
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Grid puzzle = damaged_puzzle(random, 60 + round % 70);
    const Solved portably = solve(puzzle, propagators().front());
    for (const Propagator& path : propagators()) {
      ASSERT_EQ(solve(puzzle, path), portably) << path.name << " on " << format_line(puzzle);
    }
  }
}

TEST(Generator, MakesPuzzlesWithOneSolutionAndNoGivenToSpare) {
  Random random(3);
  for (int round = 0; round < 5; ++round) {
    const Grid puzzle = random_puzzle(random);
    EXPECT_EQ(solve(puzzle).solutions, Solutions::one);
    for (int cell = 0; cell < cell_count; ++cell) {
      Grid thinner = puzzle;
      if (std::exchange(thinner[cell], 0) == 0) continue;
      EXPECT_EQ(solve(thinner).solutions, Solutions::multiple);
    }
  }
}

TEST(Generator, KeepsEachSymmetry) {
  Random random(4);
  const int r1c2 = cell_at(0, 1);
  for (const auto& [symmetry, image] : {std::pair(Symmetry::half_turn, cell_at(8, 7)),
                                        {Symmetry::quarter_turn, cell_at(1, 8)},
                                        {Symmetry::mirror, cell_at(0, 7)},
                                        {Symmetry::diagonal, cell_at(1, 0)}}) {
    EXPECT_EQ(image_of(r1c2, symmetry), image);
    const Grid puzzle = random_puzzle(random, symmetry);
    EXPECT_EQ(solve(puzzle).solutions, Solutions::one);
    for (int cell = 0; cell < cell_count; ++cell) {
      EXPECT_EQ(puzzle[cell] == 0, puzzle[image_of(cell, symmetry)] == 0) << format_line(puzzle);
    }
  }
}

TEST(Generator, StopsAtTheFewestGivensAskedFor) {
  Random random(5);
  EXPECT_EQ(std::ranges::count(random_puzzle(random, Symmetry::none, 40), 0), cell_count - 40);
}

}  // namespace
}  // namespace nonet::sudoku
