#include "reference/suite/cases/total_cases.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "reference/suite/model/blueprint.hpp"

namespace nonet::suite {
namespace {

// The contents of the three rows of a band, which together hold every digit three times.
using Band = std::array<Surplus, 3>;

bool is_fooled(const TotalTest& test, const Band& band) {
  return std::ranges::all_of(
      band, [&](const Surplus& surplus) { return test.accepts(sorted_digits(surplus)); });
}

// Of `bands`, the one that fools the most tests; and among those, the one with the fewest repeats.
Band most_useful(const std::vector<Band>& bands) {
  return std::ranges::max(bands, {}, [](const Band& band) {
    int repeats = 0;
    for (const Surplus& surplus : band)
      repeats += static_cast<int>(std::ranges::count(surplus, -1));
    return std::pair(std::ranges::count_if(total_tests(),
                                           [&](const auto& test) { return is_fooled(test, band); }),
                     -repeats);
  });
}

// Those with two broken units if there are any, since they make the clearer examples.
std::vector<Band> bands_made_of(const std::vector<Surplus>& passing) {
  constexpr std::size_t band_limit = 60;
  std::vector<Band> bands;
  for (const Surplus& surplus : passing) {
    if (bands.size() < band_limit && std::ranges::binary_search(passing, negated(surplus)))
      bands.push_back({surplus, negated(surplus), {}});
  }
  for (auto first = passing.begin(); first != passing.end() && bands.empty(); ++first) {
    for (auto second = first; second != passing.end(); ++second) {
      Surplus third = negated(*first);
      for (int index = 0; index < sudoku::side; ++index) third[index] -= (*second)[index];
      if (std::ranges::binary_search(passing, third)) bands.push_back({*first, *second, third});
    }
  }
  return bands;
}

// Boxes make up both bands and stacks, so they take the three contents as a Latin square.
Blueprint blueprint_for(const Band& band, sudoku::Kind kind, int turn) {
  Blueprint blueprint;
  for (int index = 0; index < sudoku::side; ++index) {
    const bool is_box = kind == sudoku::Kind::box;
    if (is_box || index / 3 == turn % 3)
      blueprint.surplus[sudoku::unit_of(kind, index)] =
          band[(index + (is_box ? index / 3 : 0) + turn / 3) % 3];
  }
  return blueprint;
}

}  // namespace

std::vector<Surplus> surpluses_passing(const TotalTest& test) {
  // Most tests share their totals, and each total is tried on 24,309 units only once.
  static const auto by_total = [] {
    std::map<const Total*, std::vector<Surplus>> passing;
    for (const TotalTest& one : total_tests()) passing.try_emplace(one.totals.back());
    for (const Surplus& surplus : all_surpluses()) {
      const Digits digits = sorted_digits(surplus);
      for (auto& [total, found] : passing) {
        if (total->of(digits) == total->of(one_to_nine)) found.push_back(surplus);
      }
    }
    return passing;
  }();
  std::vector<Surplus> passing = by_total.at(test.totals.back());
  std::erase_if(passing,
                [&](const Surplus& surplus) { return !test.accepts(sorted_digits(surplus)); });
  return passing;
}

std::vector<Case> total_cases(Random& random) {
  std::vector<Case> cases;
  std::vector<Band> chosen;
  std::vector<Band> everywhere;
  // The strictest tests come first, since a grid that fools one of them fools its parts too.
  for (size_t left = total_tests().size(); left > 0; --left) {
    const auto* test = &total_tests()[left - 1];
    const auto fools = [&](const Band& band) { return is_fooled(*test, band); };
    if (std::ranges::any_of(chosen, fools)) continue;
    const std::vector<Surplus> passing = surpluses_passing(*test);
    if (const std::vector<Band> bands = bands_made_of(passing); !bands.empty()) {
      chosen.push_back(most_useful(bands));
      for (const sudoku::Kind kind : sudoku::kinds) {
        cases.push_back(
            {fmt::format("{}-{}", test->name(), sudoku::kind_plural(kind)),
             build(blueprint_for(chosen.back(), kind, static_cast<int>(chosen.size())), random)});
      }
    } else if (!passing.empty() && std::ranges::none_of(everywhere, fools)) {
      std::vector<Band> alone(passing.size());
      std::ranges::transform(passing, alone.begin(),
                             [](const Surplus& surplus) { return Band{surplus}; });
      everywhere.push_back(most_useful(alone));
      cases.push_back({test->name() + "-everywhere",
                       relabelled(build({}, random), sorted_digits(everywhere.back()[0]))});
    }
  }
  return cases;
}

}  // namespace nonet::suite
