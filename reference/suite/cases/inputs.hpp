#pragma once

#include "reference/suite/cases/groups.hpp"
#include "reference/suite/model/variant.hpp"

namespace nonet::suite {

struct NamedInput {
  std::string name;
  Grids grids;
};

// A group's cases in one version of the assignment. The group may also be "samples". Where an input
// has several grids, most still have one, so that the explainer can read each answer. "complete"
// then also has sequences of grids.
std::vector<NamedInput> inputs_of_group(std::string_view name, std::uint64_t seed,
                                        const Variant& variant);

// Valid grids and plainly wrong ones, in each order that shows what a program forgets to reset.
// The shortest are first.
std::vector<NamedInput> grid_sequences(Random& random);

}  // namespace nonet::suite
