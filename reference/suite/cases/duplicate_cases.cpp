#include "reference/suite/cases/duplicate_cases.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

#include "reference/suite/cases/impossible.hpp"
#include "reference/suite/cases/total_cases.hpp"
#include "reference/suite/model/blueprint.hpp"

namespace nonet::suite {
namespace {

// Of `candidates`, those with the most wrong totals (sum, product and so on). A grid that fools
// only the test that it was made for tells the explainer which test a program uses.
std::vector<Surplus> with_most_wrong_totals(const std::vector<Surplus>& candidates) {
  const auto upset = [](const Surplus& surplus) {
    return std::popcount(symptoms_of(surplus) & symptom::any_total);
  };
  int most = 0;
  for (const Surplus& surplus : candidates) most = std::max(most, upset(surplus));
  std::vector<Surplus> telling = candidates;
  std::erase_if(telling, [&](const Surplus& surplus) { return upset(surplus) < most; });
  return telling;
}

// Those of the ascending `passing` whose opposite passes too, so that they can go round a cycle.
std::vector<Surplus> reversible(const std::vector<Surplus>& passing) {
  std::vector<Surplus> result = passing;
  std::erase_if(result, [&](const Surplus& surplus) {
    return !std::binary_search(passing.begin(), passing.end(), negated(surplus));
  });
  return result;
}

// For each kind, grids that fool the test in units of that kind and break no other.
void add_fooled_kinds(const UnitTest& test, const std::vector<Surplus>& passing,
                      std::vector<Case>& cases, Random& random) {
  const std::vector<Surplus> choices = with_most_wrong_totals(reversible(passing));
  if (choices.empty()) return;
  const bool lone_total = test.codes.size() == 1 && (test.notices[0] & symptom::any_total) != 0;
  const int copies = lone_total ? 2 : 1;
  for (const sudoku::Kind kind : sudoku::kinds) {
    const std::vector<Cycle> cycles = cycles_within(sudoku::units_of(kind));
    for (int copy = 0; copy < copies; ++copy) {
      // The first nine cycles of any kind are its shortest, the easiest to hide repeats in.
      const Cycle cycle = cycles[cases.size() * 4 % sudoku::side];
      sudoku::Grid grid{};
      do {
        grid = build(break_cycle(cycle, random.pick(choices)), random);
      } while (test.rejects(diagnose(grid)));
      cases.push_back({fmt::format("{}-{}", test.name, units_label(cycle.units)), grid});
    }
  }
}

// For a test of totals: relabelling a valid grid with nine digits that fool the test puts those
// digits in all 27 units.
void add_fooled_everywhere(const UnitTest& test, const std::vector<Surplus>& passing,
                           std::vector<Case>& cases, Random& random) {
  const Symptoms notices = test.notices[0];
  if (passing.empty() || (notices & symptom::any_total) == 0 || (notices & symptom::any_pair) != 0)
    return;
  std::vector<Surplus> choices = with_most_wrong_totals(passing);
  // Units of nearly all one digit allow so few grids that two cases could coincide.
  std::erase_if(choices, [](const Surplus& surplus) {
    return *std::max_element(surplus.begin(), surplus.end()) > 3;
  });
  const Digits labels = sorted_digits(random.pick(choices));
  cases.push_back({test.name + "-everywhere", relabelled(build({}, random), labels)});
}

// Breaks the units of `cycle` so that the only repeat in each is at the two positions.
std::optional<sudoku::Grid> repeat_only_at(int first, int second, Cycle cycle, Random& random) {
  Digits digits = one_to_nine;
  random.shuffle(digits);
  Blueprint blueprint = break_cycle(cycle, exchange(digits[0], digits[1]));
  for (const int unit : sudoku::members(cycle.units)) {
    const std::uint8_t digit = digits[sudoku::contains(cycle.backward, unit) ? 1 : 0];
    for (const int position : {first, second}) {
      std::uint8_t& pinned = blueprint.pinned[sudoku::unit_cells[unit][position]];
      if (pinned != 0 && pinned != digit) return std::nullopt;
      pinned = digit;
    }
  }
  return try_build(blueprint, random);
}

// A grid whose only repeats are at the two positions of units in `scope`, unless none can exist.
std::optional<sudoku::Grid> hide_in_pair(int first, int second, sudoku::UnitSet scope,
                                         Random& random) {
  const UnitTest test = {.notices =
                             everywhere(symptom::any_pair & ~symptom::equal_pair(first, second))};
  if (prove_harmless(test, scope)) return std::nullopt;
  // Starting at a different cycle for each pair spreads the repeats over the grid.
  std::vector<Cycle> cycles = cycles_within(scope);
  std::rotate(cycles.begin(), cycles.begin() + (first * 4 + second) % sudoku::side, cycles.end());
  for (const Cycle cycle : cycles) {
    if (auto grid = repeat_only_at(first, second, cycle, random)) return grid;
  }
  throw std::logic_error("a missed pair is neither exposed nor shown to be harmless");
}

void add_pair_cases(int first, int second, std::vector<Case>& cases, Random& random) {
  const auto name = [&](std::string_view scope) {
    return fmt::format("pair-{}-{}-{}", first + 1, second + 1, scope);
  };
  const std::size_t before = cases.size();
  for (const sudoku::Kind kind : sudoku::kinds) {
    if (const auto grid = hide_in_pair(first, second, sudoku::units_of(kind), random)) {
      cases.push_back({name(sudoku::kind_plural(kind)), *grid});
    }
  }
  if (cases.size() > before) return;

  // The two cells share a row and a box, so both must miss them. The transpose is for programs that
  // read a box column by column.
  const sudoku::UnitSet scope = sudoku::all_units & ~sudoku::units_of(sudoku::Kind::column);
  if (const auto grid = hide_in_pair(first, second, scope, random)) {
    cases.push_back({name("rows-boxes"), *grid});
  }
  if (const auto grid = hide_in_pair(first, second, scope, random)) {
    cases.push_back({name("columns-boxes"), transposed(*grid)});
  }
}

// 81 grids, each with one wrong cell. Together they replace every digit with every other digit.
void add_changed_cells(std::vector<Case>& cases, Random& random) {
  std::vector<std::pair<std::uint8_t, std::uint8_t>> changes;
  for (const std::uint8_t right : one_to_nine) {
    for (const std::uint8_t wrong : one_to_nine) {
      if (wrong != right) changes.emplace_back(right, wrong);
    }
  }
  random.shuffle(changes);
  for (int cell = 0; cell < sudoku::cell_count; ++cell) {
    const auto [right, wrong] = changes[cell % changes.size()];
    Blueprint blueprint;
    blueprint.pinned[cell] = right;
    sudoku::Grid grid = build(blueprint, random);
    grid[cell] = wrong;
    cases.push_back(
        {fmt::format("cell-{}-{}", sudoku::row_of(cell) + 1, sudoku::column_of(cell) + 1), grid});
  }
}

}  // namespace

std::vector<Case> duplicate_cases(Random& random) {
  std::vector<Case> cases;
  for (const UnitTest& test : suite_tests()) {
    if ((test.notices[0] & ~symptom::any_pair) == 0) continue;
    const std::vector<Surplus> passing = passing_surpluses(test.notices[0]);
    add_fooled_kinds(test, passing, cases, random);
    add_fooled_everywhere(test, passing, cases, random);
  }
  sudoku::Grid fives{};
  fives.fill(5);
  cases.push_back({"all-fives", fives});

  for (int first = 0; first < sudoku::side; ++first) {
    for (int second = first + 1; second < sudoku::side; ++second) {
      add_pair_cases(first, second, cases, random);
    }
  }
  add_changed_cells(cases, random);
  std::ranges::move(total_cases(random), std::back_inserter(cases));
  return cases;
}

}  // namespace nonet::suite
