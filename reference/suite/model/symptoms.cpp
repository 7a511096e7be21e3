#include "reference/suite/model/symptoms.hpp"

#include <algorithm>
#include <numeric>

#include "reference/sudoku/check.hpp"

namespace nonet::suite {
namespace {

struct Totals {
  int sum = 0;
  int squares = 0;
  int product = 1;
  int xor_total = 0;
};

constexpr Totals totals_of(const Digits& digits) {
  Totals totals;
  for (const int digit : digits) {
    totals.sum += digit;
    totals.squares += digit * digit;
    totals.product *= digit;
    totals.xor_total ^= digit;
  }
  return totals;
}

constexpr Totals right_totals = totals_of(one_to_nine);

Symptoms total_symptoms(const Digits& digits) {
  const Totals totals = totals_of(digits);
  Symptoms found = 0;
  if (totals.sum < right_totals.sum) found |= symptom::low_sum;
  if (totals.sum > right_totals.sum) found |= symptom::high_sum;
  if (totals.squares != right_totals.squares) found |= symptom::squares;
  if (totals.product != right_totals.product) found |= symptom::product;
  if (totals.xor_total != right_totals.xor_total) found |= symptom::xor_total;
  return found;
}

Symptoms sorted_symptoms(const Digits& sorted) {
  constexpr int last = sudoku::side - 1;
  Symptoms found = 0;
  for (int position = 1; position <= last; ++position) {
    if (sorted[position] != sorted[position - 1]) continue;
    if (position < last) found |= symptom::lowest_eight_repeat;
    if (position > 1) found |= symptom::highest_eight_repeat;
    if (position > 1 && sorted[position] == sorted[position - 2]) found |= symptom::triple;
  }
  return found;
}

bool sums_differ(const sudoku::Grid& grid) {
  const int first = totals_of(digits_of(grid, 0)).sum;
  for (int unit = 1; unit < sudoku::unit_count; ++unit) {
    if (totals_of(digits_of(grid, unit)).sum != first) return true;
  }
  return false;
}

}  // namespace

Symptoms symptoms_of(const Surplus& surplus) {
  const Digits sorted = sorted_digits(surplus);
  Symptoms found = total_symptoms(sorted) | sorted_symptoms(sorted);
  for (const int digit : one_to_nine) {
    if (surplus[digit - 1] > 0) found |= symptom::repeated(digit);
    if (surplus[digit - 1] < 0) found |= symptom::absent(digit);
  }
  if (std::ranges::count(surplus, -1) > 1) found |= symptom::several_absent;
  return found;
}

Diagnosis diagnose(const sudoku::Grid& grid) {
  Diagnosis diagnosis;
  diagnosis.broken = sudoku::broken_units(grid);
  const Symptoms shared = sums_differ(grid) ? symptom::unequal_sums : 0;
  for (const int unit : sudoku::members(diagnosis.broken)) {
    const Digits digits = digits_of(grid, unit);
    const Symptoms pairs = symptom::pairs_where(
        [&](int first, int second) { return digits[first] == digits[second]; });
    diagnosis.units.push_back({unit, shared | pairs | symptoms_of(surplus_of(digits))});
  }

  std::array<int, sudoku::side> counts{};
  for (const int digit : grid) ++counts[digit - 1];
  diagnosis.wrong_counts = std::count(counts.begin(), counts.end(), sudoku::side) != sudoku::side;
  diagnosis.wrong_total =
      std::accumulate(grid.begin(), grid.end(), 0) != sudoku::side * right_totals.sum;
  return diagnosis;
}

}  // namespace nonet::suite
