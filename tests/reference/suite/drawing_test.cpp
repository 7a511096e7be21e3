#include <utility>

#include <gmock/gmock.h>

#include "reference/sudoku/parse.hpp"
#include "reference/suite/explainer/drawing.hpp"
#include "tests/reference/example.hpp"

namespace nonet::suite {
namespace {

sudoku::Grid second_example() {
  sudoku::Grid grid = sudoku::parse_strict(test::example_text);
  std::swap(grid[0], grid[1]);
  return grid;
}

TEST(Drawing, TheTextBracketsTheClashingCells) {
  EXPECT_EQ(draw_text(second_example()),
            "    1  2  3   4  5  6   7  8  9\n"
            "  +---------+---------+---------+\n"
            "1 |[3][1] 2 | 5  7  9 | 4  6  8 |\n"
            "2 | 4  9  8 | 2  6  1 | 3  7  5 |\n"
            "3 | 7  5  6 | 3  8  4 | 2  1  9 |\n"
            "  +---------+---------+---------+\n"
            "4 | 6  4  3 | 1  5  8 | 7  9  2 |\n"
            "5 | 5  2  1 | 7  9  3 | 8  4  6 |\n"
            "6 | 9  8  7 | 4  2  6 | 5  3  1 |\n"
            "  +---------+---------+---------+\n"
            "7 | 2 [1] 4 | 9  3  5 | 6  8  7 |\n"
            "8 |[3] 6  5 | 8  1  7 | 9  2  4 |\n"
            "9 | 8  7  9 | 6  4  2 | 1  5  3 |\n"
            "  +---------+---------+---------+\n");
}

TEST(Drawing, TheSvgRingsTheClashingCellsAndNoOthers) {
  EXPECT_THAT(draw_svg(second_example()),
              testing::HasSubstr(R"("2"><circle cx="18" cy="18" r="13"/>)"
                                 R"(<circle cx="50" cy="18" r="13"/>)"
                                 R"(<circle cx="50" cy="210" r="13"/>)"
                                 R"(<circle cx="18" cy="242" r="13"/></g>)"));
}

TEST(Drawing, TheNoteNamesAClashInTheUnitsOfInterest) {
  const sudoku::UnitSet second_column = sudoku::unit_bit(sudoku::unit_of(sudoku::Kind::column, 1));
  EXPECT_EQ(explain_grid(second_example(), second_column),
            "The digit 1 is repeated in column 2 (at rows 1 and 7), and 3 is missing from it.");
}

}  // namespace
}  // namespace nonet::suite
