#include "reference/suite/cases/valid_cases.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference/suite/model/blueprint.hpp"
#include "reference/suite/model/extra_rules.hpp"

namespace nonet::suite {
namespace {

constexpr int random_valid_count = 12;
constexpr int grids_per_extra_rule = 2;

void add_regular_grids(std::vector<Case>& cases, Random& random) {
  const sudoku::Grid pattern = shifted_rows({0, 3, 6, 1, 4, 7, 2, 5, 8});
  cases.push_back({"shifted-rows", pattern});
  cases.push_back({"shifted-columns", transposed(pattern)});

  Digits descending = one_to_nine;
  std::reverse(descending.begin(), descending.end());
  for (const sudoku::Kind kind : sudoku::kinds) {
    const auto add = [&](std::string_view order, int index, const Digits& digits) {
      Blueprint blueprint;
      for (int position = 0; position < sudoku::side; ++position) {
        blueprint.pinned[sudoku::unit_cells[sudoku::unit_of(kind, index)][position]] =
            digits[position];
      }
      cases.push_back({fmt::format("{}-{}-{}", order, sudoku::kind_name(kind), index + 1),
                       build(blueprint, random)});
    };
    add("ascending", 0, one_to_nine);
    add("descending", sudoku::side - 1, descending);
  }
}

// Between them, these nine grids put every digit in every cell.
void add_every_digit_everywhere(std::vector<Case>& cases, Random& random) {
  const sudoku::Grid grid = build({}, random);
  Digits labels = one_to_nine;
  for (int turn = 1; turn <= sudoku::side; ++turn) {
    cases.push_back({fmt::format("rotated-digits-{}", turn), relabelled(grid, labels)});
    std::rotate(labels.begin(), labels.begin() + 1, labels.end());
  }
}

// A program that enforces an extra rule rejects almost every grid. These show which rule it is.
void add_extra_rule_grids(std::vector<Case>& cases, Random& random) {
  for (const ExtraRule& rule : extra_rules()) {
    for (int copy = 1; copy <= grids_per_extra_rule; ++copy) {
      cases.push_back(
          {fmt::format("{}-{}", rule.name, copy), build({.extra_regions = rule.regions}, random)});
    }
  }
}

void add_equal_cells(std::vector<Case>& cases, Random& random) {
  const auto add = [&](std::string name, std::initializer_list<int> cells) {
    Blueprint blueprint;
    const std::uint8_t digit = random.pick(one_to_nine);
    for (const int cell : cells) blueprint.pinned[cell] = digit;
    cases.push_back({std::move(name), build(blueprint, random)});
  };
  using sudoku::cell_at;
  add("equal-on-main-diagonal", {cell_at(0, 0), cell_at(4, 4), cell_at(8, 8)});
  add("equal-on-other-diagonal", {cell_at(0, 8), cell_at(4, 4), cell_at(8, 0)});
  add("equal-across-line-ends", {cell_at(2, 8), cell_at(3, 0)});
  add("equal-across-box-corners", {cell_at(2, 2), cell_at(3, 3)});
}

}  // namespace

std::vector<Case> valid_cases(Random& random) {
  std::vector<Case> cases;
  for (int copy = 1; copy <= random_valid_count; ++copy) {
    cases.push_back({fmt::format("random-{}", copy), build({}, random)});
  }
  add_regular_grids(cases, random);
  add_every_digit_everywhere(cases, random);
  add_extra_rule_grids(cases, random);
  add_equal_cells(cases, random);
  return cases;
}

}  // namespace nonet::suite
