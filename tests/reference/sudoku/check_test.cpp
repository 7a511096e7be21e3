#include <utility>

#include <gmock/gmock.h>

#include "reference/sudoku/check.hpp"
#include "reference/sudoku/parse.hpp"
#include "tests/reference/example.hpp"

namespace nonet::sudoku {
namespace {

TEST(Units, EveryCellIsInTheThreeUnitsThatItNames) {
  for (int cell = 0; cell < cell_count; ++cell) {
    for (const int unit : units_at(cell)) EXPECT_THAT(unit_cells[unit], testing::Contains(cell));
  }
  EXPECT_THAT(unit_cells[unit_of(Kind::box, 5)],
              testing::ElementsAre(33, 34, 35, 42, 43, 44, 51, 52, 53));
  EXPECT_EQ(unit_name(unit_of(Kind::box, 5)), "box 6");
}

TEST(Check, AnyChangedCellBreaksExactlyItsRowColumnAndBox) {
  const Grid valid = parse_strict(test::example_text);
  ASSERT_TRUE(is_valid(valid));
  for (int cell = 0; cell < cell_count; ++cell) {
    Grid grid = valid;
    grid[cell] = grid[cell] % side + 1;
    EXPECT_THAT(members(broken_units(grid)), testing::ElementsAreArray(units_at(cell)));
  }
}

TEST(Check, ClashesNameTheUnitTheDigitAndTheCells) {
  Grid grid = parse_strict(test::example_text);
  std::swap(grid[0], grid[1]);
  const std::vector<Clash> clashes = find_clashes(grid);
  ASSERT_EQ(clashes.size(), 2U);
  EXPECT_EQ(unit_name(clashes[0].unit), "column 1");
  EXPECT_EQ(clashes[0].digit, 3);
  EXPECT_THAT(clashes[0].cells, testing::ElementsAre(cell_at(0, 0), cell_at(7, 0)));
  EXPECT_EQ(unit_name(clashes[1].unit), "column 2");
  EXPECT_EQ(clashes[1].digit, 1);
}

}  // namespace
}  // namespace nonet::sudoku
