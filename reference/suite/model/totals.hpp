#pragma once

#include <functional>
#include <string>

#include "reference/suite/model/surplus.hpp"

namespace nonet::suite {

// One number that is made from a unit's digits, in any order.
struct Total {
  std::string name;         // "cubes"
  std::string description;  // "the sum of the cubes"
  std::function<std::int64_t(const Digits&)> of;
};

// A test that accepts a unit if each of its totals is that of the digits 1 to 9.
struct TotalTest {
  std::vector<const Total*> totals;

  std::string name() const;         // "sum+cubes"
  std::string description() const;  // "the sum and the sum of the cubes"
  bool accepts(const Digits& digits) const;
};

// Whole families of such tests, the simplest first: sums of powers and of other functions of each
// digit, products, XORs, and the usual totals together with each of these. Those that are made only
// of the sum, the squares, the product and XOR are in suite_tests() instead.
const std::vector<TotalTest>& total_tests();

}  // namespace nonet::suite
