#include <set>

#include <gtest/gtest.h>

#include "reference/sudoku/solve.hpp"
#include "reference/techniques/levels.hpp"
#include "tests/reference/example.hpp"

namespace nonet::techniques {
namespace {

void expect_sound(const Step& step, const Board& board, const sudoku::Grid& solution) {
  EXPECT_NE(step.place.empty(), step.remove.empty());
  for (const Mark mark : step.place) EXPECT_EQ(solution[mark.cell], mark.digit) << step.reason;
  for (const Mark mark : step.remove) {
    EXPECT_NE(solution[mark.cell], mark.digit) << step.reason;
    EXPECT_TRUE(board.marks(mark.cell).has(mark.digit)) << step.reason;
  }
  // The web page takes it as it is.
  EXPECT_EQ(step.reason.find_first_of("<>&"), std::string::npos);
}

// Every technique is tried, even where a simpler one applies, so that the rare ones are met too.
TEST(Ladder, TakesTheSimplestStepAndNoTechniqueContradictsTheSolution) {
  sudoku::Random random(1);
  std::set<std::pair<std::string_view, std::string_view>> met;
  for (int round = 0; round < 25; ++round) {
    const sudoku::Grid puzzle = sudoku::random_puzzle(random);
    const sudoku::Grid solution = sudoku::solve(puzzle).grid;
    SCOPED_TRACE(sudoku::format_line(puzzle));
    Board board(puzzle);
    for (const Step& taken : find_path(puzzle).steps) {
      expect_sound(taken, board, solution);
      const bool tries_all = taken.place.empty() || random.below(12) == 0;
      for (const Technique& technique : techniques_in_order()) {
        if (&technique >= taken.technique && !tries_all) break;
        const Found step = technique.find(board);
        if (!step) continue;
        EXPECT_GE(&technique, taken.technique) << technique.name << " was passed over";
        expect_sound(*step, board, solution);
        met.emplace(technique.name, step->variant);
      }
      taken.apply_to(board);
    }
  }
  const std::size_t further_variants = 5 + 1;  // of medusa-3d and als-xz
  EXPECT_EQ(met.size(), techniques_in_order().size() + further_variants);
}

TEST(Ladder, StopsRatherThanGuess) {
  const Path path = find_path(*sudoku::parse_line(test::hard_line));
  EXPECT_FALSE(path.solved);
  EXPECT_EQ(path.level(), Level::extreme);
}

TEST(Ladder, FillsNoCellThatTwoSolutionsDisagreeOn) {
  // The 2s and 3s of these four cells can change places.
  std::string line = test::hard_solution;
  for (const int cell : {2, 5, 11, 14}) line[cell] = '.';
  const sudoku::Grid puzzle = *sudoku::parse_line(line);
  ASSERT_EQ(sudoku::solve(puzzle).solutions, sudoku::Solutions::multiple);
  EXPECT_TRUE(find_path(puzzle).steps.empty());
}

TEST(Levels, APuzzleNeedsItsLevelsTechniquesAndNoHarder) {
  sudoku::Random random(2);
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    const sudoku::Grid puzzle = random_puzzle_at(level, random, sudoku::Symmetry::none);
    EXPECT_EQ(sudoku::solve(puzzle).solutions, sudoku::Solutions::one);
    EXPECT_TRUE(find_path(puzzle, level).solved);
    if (level == Level::easy) continue;
    EXPECT_FALSE(find_path(puzzle, static_cast<Level>(static_cast<int>(level) - 1)).solved);
  }
}

}  // namespace
}  // namespace nonet::techniques
