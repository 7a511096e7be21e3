#include "reference/suite/model/weak_tests.hpp"

#include <fmt/format.h>

#include "reference/suite/model/make_test.hpp"

namespace nonet::suite {
namespace {

void add_total_tests(Tests& tests) {
  struct Total {
    std::string_view name;
    std::string_view claim;
    std::string_view finding;
    Symptoms notices;
  };
  constexpr Total sum = {"sum", "the digits add up to 45", code::weak_sum, symptom::sum};
  constexpr Total squares = {"squares", "the squares of the digits add up to 285",
                             code::weak_squares, symptom::squares};
  constexpr Total product = {"product", "the digits multiply to 362880", code::weak_product,
                             symptom::product};
  constexpr Total xor_total = {"xor", "the XOR of the digits is 1", code::weak_xor,
                               symptom::xor_total};
  constexpr Total neighbours = {"neighbours", "each cell differs from the next",
                                code::missed_positions, symptom::neighbours};
  constexpr Total first_cell = {"first-cell", "the first cell differs from the others",
                                code::missed_positions, symptom::with_first};
  constexpr Total extremes = {"extremes", "the smallest is 1 and the largest is 9",
                              code::missed_digit, symptom::absent(1) | symptom::absent(9)};

  const std::vector<std::vector<Total>> combinations = {{sum},
                                                        {squares},
                                                        {product},
                                                        {xor_total},
                                                        {sum, squares},
                                                        {sum, product},
                                                        {sum, xor_total},
                                                        {squares, product},
                                                        {squares, xor_total},
                                                        {product, xor_total},
                                                        {sum, squares, xor_total},
                                                        {sum, neighbours},
                                                        {sum, first_cell},
                                                        {sum, extremes}};
  for (const std::vector<Total>& totals : combinations) {
    UnitTest test = {.cost = common_mistake - 1};
    for (const Total& total : totals) {
      const bool first = test.codes.empty();
      test.name += fmt::format("{}{}", first ? "" : "+", total.name);
      test.description += fmt::format("{} that {}", first ? "only checks" : " and", total.claim);
      test.codes.push_back(total.finding);
      test.notices = everywhere(test.notices[0] | total.notices);
      ++test.cost;
    }
    tests.push_back(std::move(test));
  }
}

void add_position_tests(Tests& tests) {
  for (int q = 1; q < sudoku::side; ++q) {
    for (int p = 0; p < q; ++p) {
      tests.push_back(pair_test(fmt::format("miss-pair-{}-{}", p + 1, q + 1),
                                fmt::format("never compares cell {} with cell {}", p + 1, q + 1),
                                rare_mistake, [&](int a, int b) { return a != p || b != q; }));
    }
  }
  for (int p = 0; p < sudoku::side; ++p) {
    const bool at_an_end = p == 0 || p == sudoku::side - 1;
    tests.push_back(pair_test(fmt::format("skip-position-{}", p + 1),
                              fmt::format("skips cell {} of the nine", p + 1),
                              at_an_end ? common_mistake : uncommon_mistake,
                              [&](int a, int b) { return a != p && b != p; }));
  }
  tests.push_back(simple_test("neighbours-only", "compares each cell only with the next one",
                              code::missed_positions, uncommon_mistake, symptom::neighbours));
  tests.push_back(simple_test("first-cell-only", "compares only the first cell with the others",
                              code::missed_positions, uncommon_mistake, symptom::with_first));
}

void add_digit_tests(Tests& tests) {
  for (const int digit : one_to_nine) {
    tests.push_back(digit_test(fmt::format("overlook-repeated-{}", digit),
                               fmt::format("looks for repeats of every digit except {}", digit),
                               symptom::any_repeated & ~symptom::repeated(digit)));
    tests.push_back(digit_test(fmt::format("overlook-absent-{}", digit),
                               fmt::format("makes sure that every digit except {} is there", digit),
                               symptom::any_absent & ~symptom::absent(digit)));
  }
  tests.push_back(digit_test(
      "sorted-skip-last",
      "accepts a second 8 in place of the 9, as when the last digit is not checked after sorting",
      symptom::all_but_exchange(8, 9)));
  tests.push_back(digit_test(
      "sorted-skip-first",
      "accepts a second 2 in place of the 1, as when the first digit is not checked after sorting",
      symptom::all_but_exchange(2, 1)));
  tests.push_back(digit_test("sorted-miss-last-pair",
                             "overlooks a repeat of the largest digit, as when the last two are "
                             "not compared after sorting",
                             symptom::lowest_eight_repeat));
  tests.push_back(digit_test("sorted-miss-first-pair",
                             "overlooks a repeat of the smallest digit, as when the first two are "
                             "not compared after sorting",
                             symptom::highest_eight_repeat));
}

}  // namespace

bool UnitTest::rejects(const Diagnosis& diagnosis, sudoku::UnitSet units) const {
  if ((diagnosis.broken & units) == 0) return false;
  for (const auto& [unit, symptoms] : diagnosis.units) {
    if (sudoku::contains(units, unit) && (symptoms & notices[unit]) != 0) return true;
  }
  return false;
}

std::array<Symptoms, sudoku::unit_count> everywhere(Symptoms symptoms) {
  std::array<Symptoms, sudoku::unit_count> notices{};
  notices.fill(symptoms);
  return notices;
}

const std::vector<UnitTest>& suite_tests() {
  static const Tests tests = [] {
    Tests all;
    add_total_tests(all);
    add_position_tests(all);
    add_digit_tests(all);
    return all;
  }();
  return tests;
}

}  // namespace nonet::suite
