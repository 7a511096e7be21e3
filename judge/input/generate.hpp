#pragma once

#include "judge/input/description.hpp"

namespace nonet::input {

struct GeneratedInput {
  std::string name;  // "largest-sorted-7"
  std::string text;
};

// Lists are kept as short as they may be once an input has this many numbers and letters.
constexpr size_t value_limit = 2'000'000;

// Up to `count` valid inputs, all different. There are fewer if no more can be found. They favour
// what breaks programs: bounds, ties, equal values, sorted lists, and the largest sizes that
// `most_values` allows. Throws InputError, with a place, if the description allows no input.
std::vector<GeneratedInput> generate_inputs(const Description& description, std::uint64_t seed,
                                            size_t count, size_t most_values = value_limit);

}  // namespace nonet::input
