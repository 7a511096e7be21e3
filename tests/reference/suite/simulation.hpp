// Simulated student programs. They are written as plain loops over digits, and share nothing with
// the symptoms from which the generator and the explainer work.

#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "reference/suite/cases/groups.hpp"
#include "reference/suite/explainer/explain.hpp"

namespace nonet::suite::simulation {

using Checker = std::function<bool(const sudoku::Grid&)>;
using Passes = std::function<bool(const Digits&)>;

inline constexpr sudoku::UnitSet rows = sudoku::units_of(sudoku::Kind::row);
inline constexpr sudoku::UnitSet columns = sudoku::units_of(sudoku::Kind::column);
inline constexpr sudoku::UnitSet boxes = sudoku::units_of(sudoku::Kind::box);

template <class Compared>
Passes comparing(Compared compared) {
  return [compared](const Digits& digits) {
    for (int a = 0; a < 9; ++a) {
      for (int b = a + 1; b < 9; ++b) {
        if (digits[a] == digits[b] && compared(a, b)) return false;
      }
    }
    return true;
  };
}

template <class Step>
Passes folding(int start, Step step, int wanted) {
  return [=](const Digits& digits) {
    return std::accumulate(digits.begin(), digits.end(), start, step) == wanted;
  };
}

// Every digit but the `overlooked` occurs from `least` to `most` times.
inline Passes counting(int least, int most, const std::set<int>& overlooked) {
  return [=](const Digits& digits) {
    std::array<int, 10> counts{};
    for (const int digit : digits) ++counts[digit];
    for (int digit = 1; digit <= 9; ++digit) {
      if ((counts[digit] < least || counts[digit] > most) && !overlooked.contains(digit)) {
        return false;
      }
    }
    return true;
  };
}

inline Passes both(const Passes& first, const Passes& second) {
  return [=](const Digits& digits) { return first(digits) && second(digits); };
}

inline const Passes proper = counting(1, 1, {});
inline const Passes anything = [](const Digits&) { return true; };
inline const Passes by_sum = folding(0, std::plus(), 45);
inline const Passes by_squares = folding(
    0, [](int sum, int x) { return sum + x * x; }, 285);
inline const Passes by_product = folding(1, std::multiplies(), 362880);
inline const Passes by_xor = folding(0, std::bit_xor(), 1);

inline Passes skipping(int position) {
  return comparing([=](int a, int b) { return a != position && b != position; });
}

// Gives each kind of unit its test, and leaves out the `skipped` units.
inline Checker checker(const std::array<Passes, 3>& tests, sudoku::UnitSet skipped = 0) {
  return [=](const sudoku::Grid& grid) {
    for (int unit = 0; unit < sudoku::unit_count; ++unit) {
      if (!sudoku::contains(skipped, unit) && !tests[unit / 9](digits_of(grid, unit))) return false;
    }
    return true;
  };
}

// Gives the kinds in `scope` the weak test, and the others a proper one.
inline Checker weak_in(sudoku::UnitSet scope, const Passes& test) {
  const auto choose = [&](sudoku::UnitSet kind) { return (scope & kind) != 0 ? test : proper; };
  return checker({choose(rows), choose(columns), choose(boxes)});
}

inline Checker without(sudoku::UnitSet skipped) {
  return checker({proper, proper, proper}, skipped);
}

struct WeakTest {
  std::string name;  // as in suite_tests()
  std::set<std::string_view> codes;
  Passes passes;
};

// The weak tests that the suite must cover.
inline std::vector<WeakTest> required_tests() {
  const std::vector<WeakTest> totals = {{"sum", {"weak-sum"}, by_sum},
                                        {"squares", {"weak-squares"}, by_squares},
                                        {"product", {"weak-product"}, by_product},
                                        {"xor", {"weak-xor"}, by_xor}};
  std::vector<WeakTest> tests = totals;
  for (auto a = totals.begin(); a != totals.end(); ++a) {
    for (auto b = a + 1; b != totals.end(); ++b) {
      tests.push_back({a->name + "+" + b->name,
                       {*a->codes.begin(), *b->codes.begin()},
                       both(a->passes, b->passes)});
    }
  }
  const std::set<std::string_view> positions = {"missed-positions"};
  tests.push_back(
      {"neighbours-only", positions, comparing([](int a, int b) { return b == a + 1; })});
  tests.push_back({"first-cell-only", positions, comparing([](int a, int) { return a == 0; })});
  for (int p = 0; p < 9; ++p) {
    const std::string number = std::to_string(p + 1);
    tests.push_back({"skip-position-" + number, positions, skipping(p)});
    tests.push_back({"overlook-repeated-" + number, {"missed-digit"}, counting(0, 1, {p + 1})});
    tests.push_back({"overlook-absent-" + number, {"missed-digit"}, counting(1, 9, {p + 1})});
    for (int q = p + 1; q < 9; ++q) {
      tests.push_back({"miss-pair-" + number + "-" + std::to_string(q + 1), positions,
                       comparing([=](int a, int b) { return a != p || b != q; })});
    }
  }
  return tests;
}

// A group of the suite, for a seed other than that of the committed cases.
inline const std::vector<Case>& group(std::string_view name) {
  static const auto groups = [] {
    std::map<std::string_view, std::vector<Case>> all;
    for (const std::string_view each : group_names) all[each] = generate_group(each, 2027);
    return all;
  }();
  return groups.at(name);
}

inline Observations observe(const Checker& program) {
  static const Observations unanswered = [] {
    Observations all;
    for (const std::string_view name : group_names) {
      for (const Case& item : group(name)) all.push_back({item.grid, diagnose(item.grid)});
    }
    return all;
  }();
  Observations observations = unanswered;
  for (Observation& item : observations)
    item.answer = program(item.grid) ? Answer::yes : Answer::no;
  return observations;
}

}  // namespace nonet::suite::simulation
