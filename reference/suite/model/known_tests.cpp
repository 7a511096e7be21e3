#include "reference/suite/model/known_tests.hpp"

#include <fmt/format.h>

#include "reference/suite/model/make_test.hpp"

namespace nonet::suite {
namespace {

void add_short_loops(Tests& tests) {
  for (int count = 2; count < sudoku::side - 1; ++count) {
    tests.push_back(pair_test(fmt::format("first-{}", count),
                              fmt::format("looks only at the first {} cells of the nine", count),
                              very_rare_mistake, [&](int, int b) { return b < count; }));
    tests.push_back(pair_test(fmt::format("last-{}", count),
                              fmt::format("looks only at the last {} cells of the nine", count),
                              very_rare_mistake,
                              [&](int a, int) { return a >= sudoku::side - count; }));
  }
  for (const int skipped : {0, 2}) {
    tests.push_back(pair_test(
        fmt::format("skip-every-third-{}", skipped + 1),
        fmt::format("skips cells {}, {} and {} of the nine", skipped + 1, skipped + 4, skipped + 7),
        very_rare_mistake, [&](int a, int b) { return a % 3 != skipped && b % 3 != skipped; }));
  }
  tests.push_back(pair_test("last-cell-only", "compares only the last cell with the others",
                            very_rare_mistake, [](int, int b) { return b == sudoku::side - 1; }));
  tests.push_back(pair_test("miss-neighbours", "never compares a cell with the next one",
                            very_rare_mistake, [](int a, int b) { return b != a + 1; }));
}

// A test that compares two cells of a unit if `compared(cell, other)` holds, wherever the unit is.
template <class Predicate>
UnitTest cell_test(std::string name, std::string description, Predicate compared) {
  UnitTest test = simple_test(std::move(name), std::move(description), code::missed_positions,
                              very_rare_mistake, 0);
  for (int unit = 0; unit < sudoku::unit_count; ++unit) {
    const sudoku::UnitCells& cells = sudoku::unit_cells[unit];
    test.notices[unit] =
        symptom::pairs_where([&](int a, int b) { return compared(cells[a], cells[b]); });
  }
  return test;
}

// For a loop over the whole grid that leaves out an area, or covers nothing else.
template <class Predicate>
void add_area(const std::string& area, Predicate inside, Tests& tests) {
  tests.push_back(cell_test("ignore " + area, "never looks at " + area,
                            [&](int a, int b) { return !inside(a) && !inside(b); }));
  tests.push_back(cell_test("only " + area, "looks only for repeats that involve " + area,
                            [&](int a, int b) { return inside(a) || inside(b); }));
}

void add_ignored_areas(Tests& tests) {
  for (const int edge : {0, sudoku::side - 1}) {
    const auto in_row = [&](int cell) { return sudoku::row_of(cell) == edge; };
    const auto in_column = [&](int cell) { return sudoku::column_of(cell) == edge; };
    const auto in_either = [&](int cell) { return in_row(cell) || in_column(cell); };
    const auto in_both = [&](int cell) { return in_row(cell) && in_column(cell); };
    add_area(fmt::format("the cells of row {}", edge + 1), in_row, tests);
    add_area(fmt::format("the cells of column {}", edge + 1), in_column, tests);
    add_area(fmt::format("the cells of row {0} and column {0}", edge + 1), in_either, tests);
    add_area(fmt::format("the cell in row {0}, column {0}", edge + 1), in_both, tests);
  }
  const auto top_left = [](int cell) {
    return sudoku::row_of(cell) % 3 < 2 && sudoku::column_of(cell) % 3 < 2;
  };
  tests.push_back(cell_test("two-by-two", "looks only at the top left 2x2 cells of each box",
                            [&](int a, int b) { return top_left(a) && top_left(b); }));
}

void add_digit_mistakes(Tests& tests) {
  // A loop over the digits that returns at once, or that overwrites its result each time round.
  for (const int digit : {1, sudoku::side}) {
    tests.push_back(digit_test(
        fmt::format("only-count-{}", digit), fmt::format("counts no digit but {}", digit),
        symptom::repeated(digit) | symptom::absent(digit), very_rare_mistake));
    tests.push_back(digit_test(fmt::format("only-repeated-{}", digit),
                               fmt::format("looks for repeats of no digit but {}", digit),
                               symptom::repeated(digit), very_rare_mistake));
    tests.push_back(digit_test(fmt::format("only-absent-{}", digit),
                               fmt::format("checks for the presence of no digit but {}", digit),
                               symptom::absent(digit), very_rare_mistake));
  }
  tests.push_back(digit_test("allow-twice",
                             "lets a digit occur twice, and objects only to three of it",
                             symptom::triple, very_rare_mistake));
  tests.push_back(digit_test(
      "eight-are-enough",
      "takes eight different digits for enough, as when a space or a 0 is counted as one of them",
      symptom::several_absent, rare_mistake));
}

void add_sum_variants(Tests& tests) {
  tests.push_back(simple_test("sum-at-most", "only checks that the sum is not above 45",
                              code::weak_sum, rare_mistake, symptom::high_sum));
  tests.push_back(simple_test("sum-at-least", "only checks that the sum is not below 45",
                              code::weak_sum, rare_mistake, symptom::low_sum));
  tests.push_back(simple_test("equal-sums", "only checks that the sums are all the same",
                              code::weak_sum, uncommon_mistake, symptom::unequal_sums));
}

}  // namespace

const std::vector<UnitTest>& known_tests() {
  static const Tests tests = [] {
    Tests all = suite_tests();
    add_short_loops(all);
    add_ignored_areas(all);
    add_digit_mistakes(all);
    add_sum_variants(all);
    return all;
  }();
  return tests;
}

}  // namespace nonet::suite
