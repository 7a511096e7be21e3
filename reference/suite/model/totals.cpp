#include "reference/suite/model/totals.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "reference/suite/model/words.hpp"

namespace nonet::suite {
namespace {

using Weights = std::array<std::int64_t, sudoku::side>;

constexpr std::size_t usual_total_count = 4;

// Of d + shift, for each digit d.
Weights powers(int exponent, int shift = 0) {
  Weights weights{};
  for (int digit = 1; digit <= sudoku::side; ++digit) {
    weights[digit - 1] = 1;
    for (int step = 0; step < exponent; ++step) weights[digit - 1] *= digit + shift;
  }
  return weights;
}

template <class Combine>
Total total_with(std::string name, std::string description, Weights weights, std::int64_t start,
                 Combine combine) {
  return {std::move(name), std::move(description), [=](const Digits& digits) {
            std::int64_t total = start;
            for (const int digit : digits) total = combine(total, weights[digit - 1]);
            return total;
          }};
}

Total sum_of(std::string name, std::string_view what, Weights weights) {
  return total_with(std::move(name), fmt::format("the sum of {}", what), weights, 0, std::plus());
}

std::vector<Total> all_totals() {
  std::vector<Total> totals = {
      sum_of("sum", "the digits", powers(1)),
      sum_of("squares", "the squares", powers(2)),
      total_with("product", "the product", powers(1), 1, std::multiplies()),
      total_with("xor", "the XOR", powers(1), 0, std::bit_xor()),
      sum_of("cubes", "the cubes", powers(3)),
      sum_of("fourths", "the fourth powers", powers(4)),
      sum_of("fifths", "the fifth powers", powers(5)),
      sum_of("triangles", "d(d+1)/2 for each digit d", {1, 3, 6, 10, 15, 21, 28, 36, 45}),
      sum_of("primes", "a prime for each digit", {2, 3, 5, 7, 11, 13, 17, 19, 23}),
      sum_of("fibonacci", "a Fibonacci number for each digit", {1, 2, 3, 5, 8, 13, 21, 34, 55}),
      sum_of("reciprocals", "1/d for each digit d",
             {2520, 1260, 840, 630, 504, 420, 360, 315, 280}),
      total_with("xor-squares", "the XOR of the squares", powers(2), 0, std::bit_xor()),
      total_with("xor-cubes", "the XOR of the cubes", powers(3), 0, std::bit_xor()),
      total_with("odd-product", "the product of 2d+1 for each digit d",
                 {3, 5, 7, 9, 11, 13, 15, 17, 19}, 1, std::multiplies())};
  for (const int shift : {-1, 1, -5}) {
    for (const int exponent : {2, 3, 4}) {
      totals.push_back(sum_of(fmt::format("power{}{:+}", exponent, shift),
                              fmt::format("(d{:+})^{} for each digit d", shift, exponent),
                              powers(exponent, shift)));
    }
  }
  for (const int shift : {1, 2}) {
    totals.push_back(total_with(fmt::format("product{:+}", shift),
                                fmt::format("the product of d{:+} for each digit d", shift),
                                powers(1, shift), 1, std::multiplies()));
  }
  return totals;
}

}  // namespace

std::string TotalTest::name() const {
  std::string text;
  for (const Total* total : totals) text += (text.empty() ? "" : "+") + total->name;
  return text;
}

std::string TotalTest::description() const {
  std::vector<std::string> parts(totals.size());
  std::ranges::transform(totals, parts.begin(), &Total::description);
  return listed(parts);
}

bool TotalTest::accepts(const Digits& digits) const {
  return std::ranges::all_of(
      totals, [&](const Total* total) { return total->of(digits) == total->of(one_to_nine); });
}

const std::vector<TotalTest>& total_tests() {
  static const std::vector<Total> totals = all_totals();
  static const std::vector<TotalTest> tests = [] {
    const auto others = std::span(totals).subspan(usual_total_count);
    const Total& sum = totals[0];
    const Total& squares = totals[1];
    std::vector<TotalTest> all;
    for (const Total& other : others) all.push_back({{&other}});
    for (const Total& usual : std::span(totals).first(usual_total_count)) {
      for (const Total& other : others) all.push_back({{&usual, &other}});
    }
    for (const Total& other : others) all.push_back({{&sum, &squares, &other}});
    return all;
  }();
  return tests;
}

}  // namespace nonet::suite
