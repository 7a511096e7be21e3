#include "reference/suite/cases/kind_cases.hpp"

#include <algorithm>

#include "reference/suite/model/blueprint.hpp"
#include "reference/suite/model/symptoms.hpp"

namespace nonet::suite {
namespace {

bool every_total_is_wrong(Symptoms symptoms) {
  constexpr Symptoms others = symptom::any_total & ~symptom::sum;
  return (symptoms & symptom::sum) != 0 && (symptoms & others) == others;
}

Symptoms symptoms_anywhere(const sudoku::Grid& grid) {
  Symptoms all = 0;
  for (const BrokenUnit& broken : diagnose(grid).units) all |= broken.symptoms;
  return all;
}

// Two digits twice and two others absent: no single pair, position or digit hides both repeats.
Surplus plain_surplus(Random& random) {
  Surplus surplus = {1, 1, -1, -1};
  do {
    random.shuffle(surplus);
  } while (!every_total_is_wrong(symptoms_of(surplus)) ||
           !every_total_is_wrong(symptoms_of(negated(surplus))));
  return surplus;
}

// Shuffles each column within each band, which leaves columns and boxes intact.
sudoku::Grid scramble_rows(const sudoku::Grid& valid, Random& random) {
  sudoku::Grid grid{};
  for (int top = 0; top < sudoku::side; top += 3) {
    for (int column = 0; column < sudoku::side; ++column) {
      std::array<int, 3> rows = {top, top + 1, top + 2};
      random.shuffle(rows);
      for (int step = 0; step < 3; ++step) {
        grid[sudoku::cell_at(top + step, column)] = valid[sudoku::cell_at(rows[step], column)];
      }
    }
  }
  return grid;
}

// Shuffles whole rows, which leaves rows and columns intact.
sudoku::Grid scramble_boxes(const sudoku::Grid& valid, Random& random) {
  Digits rows = one_to_nine;
  random.shuffle(rows);
  sudoku::Grid grid{};
  for (int cell = 0; cell < sudoku::cell_count; ++cell) {
    grid[cell] = valid[sudoku::cell_at(rows[sudoku::row_of(cell)] - 1, sudoku::column_of(cell))];
  }
  return grid;
}

// All nine units are broken, so a program that accepts this grid really tests none of them. It
// comes first, so that the explainer can tell this even if the run stops at its first failure.
sudoku::Grid all_nine_broken(sudoku::Kind kind, Random& random) {
  for (;;) {
    sudoku::Grid grid = build({}, random);
    grid = kind == sudoku::Kind::box ? scramble_boxes(grid, random) : scramble_rows(grid, random);
    if (kind == sudoku::Kind::column) grid = transposed(grid);
    const std::vector<BrokenUnit> units = diagnose(grid).units;
    const auto upset = std::count_if(units.begin(), units.end(), [](const BrokenUnit& broken) {
      return every_total_is_wrong(broken.symptoms);
    });
    const Symptoms all = symptoms_anywhere(grid);
    if (upset == sudoku::side && (all & symptom::neighbours) != 0 &&
        (all & symptom::with_first) != 0) {
      return grid;
    }
  }
}

}  // namespace

std::vector<Case> kind_cases(sudoku::Kind kind, Random& random) {
  std::vector<Case> cases = {{"all-nine", all_nine_broken(kind, random)}};
  for (const Cycle cycle : cycles_within(sudoku::units_of(kind))) {
    // One grid fools programs that compare only neighbours, or only with the first cell, so they
    // fail this group for every seed.
    const Symptoms hidden = cases.size() == 1 ? symptom::neighbours | symptom::with_first : 0;
    sudoku::Grid grid{};
    do {
      grid = build(break_cycle(cycle, plain_surplus(random)), random);
    } while ((symptoms_anywhere(grid) & hidden) != 0);
    cases.push_back({units_label(cycle.units), grid});
  }
  if (kind == sudoku::Kind::box) {
    cases.push_back({"latin-square", shifted_rows({0, 1, 2, 3, 4, 5, 6, 7, 8})});
  }
  return cases;
}

}  // namespace nonet::suite
