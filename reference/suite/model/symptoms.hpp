#pragma once

#include "reference/sudoku/units.hpp"
#include "reference/suite/model/surplus.hpp"

namespace nonet::suite {

// Everything that a program might notice about a broken unit, one bit each. An intact unit has no
// symptom. A way of testing a unit is then just the set of symptoms that it notices.
using Symptoms = std::uint64_t;

namespace symptom {

inline constexpr Symptoms one = 1;

// The cells at positions first < second hold the same digit.
constexpr Symptoms equal_pair(int first, int second) {
  return one << (second * (second - 1) / 2 + first);
}
constexpr Symptoms repeated(int digit) { return one << (35 + digit); }
constexpr Symptoms absent(int digit) { return one << (44 + digit); }

inline constexpr Symptoms any_pair = (one << 36) - 1;
inline constexpr Symptoms any_repeated = repeated(1) * 0x1FF;
inline constexpr Symptoms any_absent = absent(1) * 0x1FF;

// A total differs from that of the digits 1 to 9.
inline constexpr Symptoms low_sum = one << 54;
inline constexpr Symptoms high_sum = one << 55;
inline constexpr Symptoms sum = low_sum | high_sum;
inline constexpr Symptoms squares = one << 56;
inline constexpr Symptoms product = one << 57;
inline constexpr Symptoms xor_total = one << 58;
inline constexpr Symptoms any_total = sum | squares | product | xor_total;

// Some other unit of the grid has a different sum.
inline constexpr Symptoms unequal_sums = one << 59;

// Some digit occurs three times or more.
inline constexpr Symptoms triple = one << 60;

// Once sorted, the lowest or the highest eight digits hold a repeat.
inline constexpr Symptoms lowest_eight_repeat = one << 61;
inline constexpr Symptoms highest_eight_repeat = one << 62;

// Two digits or more are absent.
inline constexpr Symptoms several_absent = one << 63;

// Any repeat or absence other than that of `twice` written in place of `missing`.
constexpr Symptoms all_but_exchange(int twice, int missing) {
  return (any_repeated | any_absent) & ~repeated(twice) & ~absent(missing);
}

// The equal_pair symptoms for which `compared(first, second)` holds.
template <class Predicate>
constexpr Symptoms pairs_where(Predicate compared) {
  Symptoms pairs = 0;
  for (int second = 1; second < sudoku::side; ++second) {
    for (int first = 0; first < second; ++first) {
      if (compared(first, second)) pairs |= equal_pair(first, second);
    }
  }
  return pairs;
}

inline constexpr Symptoms neighbours = pairs_where([](int a, int b) { return b == a + 1; });
inline constexpr Symptoms with_first = pairs_where([](int a, int) { return a == 0; });

}  // namespace symptom

// The symptoms that do not depend on the order of a unit's digits.
Symptoms symptoms_of(const Surplus& surplus);

struct BrokenUnit {
  int unit;
  Symptoms symptoms;
};

// Everything that a program might notice about a grid.
struct Diagnosis {
  sudoku::UnitSet broken = 0;
  std::vector<BrokenUnit> units;
  bool wrong_total = false;   // the 81 digits do not add up to 405
  bool wrong_counts = false;  // some digit does not occur nine times
};

Diagnosis diagnose(const sudoku::Grid& grid);

}  // namespace nonet::suite
