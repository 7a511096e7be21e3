// Shorthand for the lists of weak tests.

#pragma once

#include <utility>

#include "reference/suite/model/weak_tests.hpp"

namespace nonet::suite {

using Tests = std::vector<UnitTest>;

// The costs of tests.
inline constexpr int common_mistake = 3;
inline constexpr int uncommon_mistake = 4;
inline constexpr int rare_mistake = 5;
inline constexpr int very_rare_mistake = 6;

inline UnitTest simple_test(std::string name, std::string description, std::string_view finding,
                            int cost, Symptoms notices) {
  return {std::move(name), std::move(description), {finding}, cost, everywhere(notices)};
}

template <class Predicate>
UnitTest pair_test(std::string name, std::string description, int cost, Predicate compared) {
  return simple_test(std::move(name), std::move(description), code::missed_positions, cost,
                     symptom::pairs_where(compared));
}

inline UnitTest digit_test(std::string name, std::string description, Symptoms notices,
                           int cost = uncommon_mistake) {
  return simple_test(std::move(name), std::move(description), code::missed_digit, cost, notices);
}

}  // namespace nonet::suite
