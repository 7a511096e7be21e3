#include "reference/suite/explainer/counterexamples.hpp"

#include <algorithm>

#include "reference/sudoku/check.hpp"

namespace nonet::suite {
namespace {

constexpr std::size_t attempts_per_grid = 4;

bool any_grid(const sudoku::Grid& /*grid*/) { return true; }

bool too_alike(const sudoku::Grid& first, const sudoku::Grid& second) {
  int equal = 0;
  for (int cell = 0; cell < sudoku::cell_count; ++cell) equal += first[cell] == second[cell];
  return equal > sudoku::cell_count / 2;
}

// FNV-1a. Seeding from the hidden cases keeps the counterexamples as unpredictable as they are.
std::uint64_t fingerprint(const Observations& observations) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto mix = [&](std::uint8_t byte) { hash = (hash ^ byte) * 0x100000001B3; };
  for (const Observation& observation : observations) {
    for (const std::uint8_t digit : observation.grid) mix(digit);
  }
  return hash;
}

Blueprint same_contents(const sudoku::Grid& grid) {
  Blueprint blueprint;
  for (int unit = 0; unit < sudoku::unit_count; ++unit) {
    blueprint.surplus[unit] = surplus_of(digits_of(grid, unit));
  }
  return blueprint;
}

Blueprint same_clashes(const sudoku::Grid& grid) {
  Blueprint blueprint = same_contents(grid);
  for (const sudoku::Clash& clash : sudoku::find_clashes(grid)) {
    for (const int cell : clash.cells) blueprint.pinned[cell] = grid[cell];
  }
  return blueprint;
}

// Pins the cells on which all the grids agree, unless that would give a case away.
Blueprint common_cells(const std::vector<sudoku::Grid>& grids) {
  Blueprint blueprint = {.pinned = grids.front()};
  for (const sudoku::Grid& grid : grids) {
    for (int cell = 0; cell < sudoku::cell_count; ++cell) {
      if (grid[cell] != blueprint.pinned[cell]) blueprint.pinned[cell] = 0;
    }
  }
  const auto free = std::count(blueprint.pinned.begin(), blueprint.pinned.end(), 0);
  return sudoku::cell_count - free > 2 * sudoku::side ? Blueprint{} : blueprint;
}

}  // namespace

CounterexampleMaker::CounterexampleMaker(const Observations& observations)
    : random_(fingerprint(observations)) {
  for (const Observation& observation : observations) used_.push_back(observation.grid);
}

bool CounterexampleMaker::add_fresh(const Blueprint& blueprint, const Filter& wanted,
                                    Grids& grids) {
  const std::optional<sudoku::Grid> grid = try_build(blueprint, random_);
  if (!grid || !wanted(*grid)) return false;
  for (const sudoku::Grid& used : used_) {
    if (too_alike(*grid, used)) return false;
  }
  used_.push_back(*grid);
  grids.push_back(*grid);
  return true;
}

Grids CounterexampleMaker::valid_grids(std::size_t count, const Filter& wanted) {
  Grids grids;
  for (std::size_t attempt = 0; attempt < count * attempts_per_grid && grids.size() < count;
       ++attempt) {
    add_fresh({}, wanted, grids);
  }
  return grids;
}

Grids CounterexampleMaker::like_rejected(const Grids& rejected) {
  Grids grids;
  if (rejected.empty()) return grids;
  add_fresh(common_cells(rejected), any_grid, grids);
  std::size_t turn = 0;
  for (const int index : {0, sudoku::side - 1}) {
    for (const sudoku::Kind kind : sudoku::kinds) {
      const sudoku::Grid& source = rejected[turn++ % rejected.size()];
      Blueprint blueprint;
      for (const int cell : sudoku::unit_cells[sudoku::unit_of(kind, index)]) {
        blueprint.pinned[cell] = source[cell];
      }
      add_fresh(blueprint, any_grid, grids);
    }
  }
  return grids;
}

Grids CounterexampleMaker::breaking_same_units(const Grids& accepted, std::size_t count,
                                               const Filter& wanted) {
  Grids grids;
  if (accepted.empty()) return grids;
  for (std::size_t attempt = 0; attempt < count * attempts_per_grid && grids.size() < count;
       ++attempt) {
    const sudoku::Grid& source = accepted[attempt % accepted.size()];
    Digits labels = one_to_nine;
    random_.shuffle(labels);
    const sudoku::Grid disguised = relabelled(source, labels);
    for (const Blueprint& blueprint : {same_contents(disguised), same_contents(source),
                                       same_clashes(disguised), same_clashes(source)}) {
      if (add_fresh(blueprint, wanted, grids)) break;
    }
  }
  return grids;
}

Grids CounterexampleMaker::with_same_clashes(const Grids& accepted, std::size_t count) {
  Grids grids;
  if (accepted.empty()) return grids;
  for (std::size_t attempt = 0; attempt < count * attempts_per_grid && grids.size() < count;
       ++attempt) {
    const sudoku::Grid& source = accepted[attempt % accepted.size()];
    // When most cells clash, a grid that kept them all would give the case away.
    if (!add_fresh(same_clashes(source), any_grid, grids)) {
      add_fresh(same_contents(source), any_grid, grids);
    }
  }
  return grids;
}

}  // namespace nonet::suite
