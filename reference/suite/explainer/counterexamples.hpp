#pragma once

#include <functional>

#include "reference/suite/explainer/observation.hpp"
#include "reference/suite/model/blueprint.hpp"

namespace nonet::suite {

// Makes grids that a program is likely to get wrong. Every one is built from scratch, and differs
// from every case and from every earlier one in more than half of its cells. The same observations
// and the same calls give the same grids.
class CounterexampleMaker {
 public:
  using Filter = std::function<bool(const sudoku::Grid&)>;

  explicit CounterexampleMaker(const Observations& observations);

  // Up to `count` valid grids that are `wanted`.
  Grids valid_grids(std::size_t count, const Filter& wanted);

  // Valid grids that each keep a part of the `rejected` ones, in case that part is the trouble.
  Grids like_rejected(const Grids& rejected);

  // Up to `count` `wanted` grids, each of which breaks the same units as one of `accepted`,
  // preferring the earlier ones, and has as little else in common with it as `wanted` allows.
  Grids breaking_same_units(const Grids& accepted, std::size_t count, const Filter& wanted);

  // Up to `count` grids, each with the very same clashes as one of `accepted`.
  Grids with_same_clashes(const Grids& accepted, std::size_t count);

 private:
  bool add_fresh(const Blueprint& blueprint, const Filter& wanted, Grids& grids);

  Grids used_;
  Random random_;
};

}  // namespace nonet::suite
