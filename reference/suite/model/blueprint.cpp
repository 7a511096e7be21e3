// A Sudoku solver in which each region has a quota for each digit, rather than one of each. It
// always works on the tightest quota, and restarts when a search takes too long: with so few cells
// given, a dead end is nearly always an unlucky early choice.

#include "reference/suite/model/blueprint.hpp"

#include <bit>
#include <cmath>
#include <stdexcept>

namespace nonet::suite {
namespace {

using sudoku::cell_count;
using sudoku::side;

constexpr int max_regions = sudoku::unit_count + side;

// A partly filled grid. Here digits count from 0.
struct PartialGrid {
  sudoku::Grid grid{};
  std::array<std::uint16_t, cell_count> candidates{};
  // By region * side + digit: how many more are needed, and how many cells could take one.
  std::array<std::int8_t, max_regions * side> needed{};
  std::array<std::int8_t, max_regions * side> room{};

  bool allows(int cell, int digit) const { return (candidates[cell] >> digit & 1) != 0; }
};

class Builder {
 public:
  Builder(const Blueprint& blueprint, Random& random)
      : regions_(sudoku::unit_cells.begin(), sudoku::unit_cells.end()), random_(random) {
    regions_.insert(regions_.end(), blueprint.extra_regions.begin(), blueprint.extra_regions.end());
    if (regions_.size() > max_regions) throw std::logic_error("a blueprint has too many regions");
    for (int region = 0; region < std::ssize(regions_); ++region) {
      for (const int cell : regions_[region]) regions_at_[cell].push_back(region);
    }
    possible_ = set_quotas(blueprint) && pin(blueprint.pinned);
  }

  std::optional<sudoku::Grid> run(int restarts) {
    constexpr int choices_per_restart = 100;
    for (int restart = 0; possible_ && restart < restarts; ++restart) {
      choices_left_ = choices_per_restart;
      if (auto grid = search(start_)) return grid;
      possible_ = choices_left_ <= 0;
    }
    return std::nullopt;
  }

 private:
  bool set_quotas(const Blueprint& blueprint) {
    start_.candidates.fill((1U << side) - 1);
    start_.needed.fill(1);
    start_.room.fill(side);
    for (int unit = 0; unit < sudoku::unit_count; ++unit) {
      for (int digit = 0; digit < side; ++digit) {
        start_.needed[unit * side + digit] += blueprint.surplus[unit][digit];
        if (blueprint.surplus[unit][digit] != 0) irregular_ |= 1U << digit;
      }
    }
    for (int quota = 0; quota < sudoku::unit_count * side; ++quota) {
      if (start_.needed[quota] == 0 && !close(start_, quota / side, quota % side)) return false;
    }
    return true;
  }

  bool pin(const sudoku::Grid& pinned) {
    for (int cell = 0; cell < cell_count; ++cell) {
      if (pinned[cell] != 0 && !place(start_, cell, pinned[cell] - 1)) return false;
    }
    return true;
  }

  // This and the next two return false once the draft can't be completed.
  bool exclude(PartialGrid& draft, int cell, int digit) const {
    draft.candidates[cell] &= ~(1U << digit);
    for (const int region : regions_at_[cell]) {
      const int quota = region * side + digit;
      if (--draft.room[quota] < draft.needed[quota]) return false;
    }
    return draft.candidates[cell] != 0 || draft.grid[cell] != 0;
  }

  bool close(PartialGrid& draft, int region, int digit) const {
    for (const int cell : regions_[region]) {
      if (draft.allows(cell, digit) && !exclude(draft, cell, digit)) return false;
    }
    return true;
  }

  bool place(PartialGrid& draft, int cell, int digit) const {
    if (!draft.allows(cell, digit)) return false;
    draft.grid[cell] = digit + 1;
    for (const int region : regions_at_[cell]) --draft.needed[region * side + digit];
    while (draft.candidates[cell] != 0) {
      if (!exclude(draft, cell, std::countr_zero(draft.candidates[cell]))) return false;
    }
    for (const int region : regions_at_[cell]) {
      if (draft.needed[region * side + digit] == 0 && !close(draft, region, digit)) return false;
    }
    return true;
  }

  // A forced quota if there is one, else the one with the least room to spare; -1 if all are met.
  // Irregular digits go first, because few placements of the others leave room for them.
  int tightest_quota(const PartialGrid& draft) const {
    const int quotas = static_cast<int>(regions_.size()) * side;
    const std::int8_t* needed = draft.needed.data();
    const std::int8_t* room = draft.room.data();
    int tightest = -1;
    int least = 2 * side;
    for (int quota = 0; quota < quotas; ++quota) {
      if (needed[quota] == 0) continue;
      int spare = room[quota] - needed[quota];
      if (spare == 0) return quota;
      if ((irregular_ >> quota % side & 1U) == 0) spare += side;
      if (spare < least) {
        least = spare;
        tightest = quota;
      }
    }
    return tightest;
  }

  std::optional<sudoku::Grid> search(PartialGrid draft) {
    for (int quota = tightest_quota(draft); quota >= 0; quota = tightest_quota(draft)) {
      const int digit = quota % side;
      const sudoku::UnitCells& cells = regions_[quota / side];
      int position = 0;
      for (int skip = random_.below(draft.room[quota]);; ++position) {
        if (draft.allows(cells[position], digit) && skip-- == 0) break;
      }
      const int cell = cells[position];
      if (draft.room[quota] == draft.needed[quota]) {
        if (!place(draft, cell, digit)) return std::nullopt;
        continue;
      }
      if (--choices_left_ <= 0) return std::nullopt;
      if (PartialGrid trial = draft; place(trial, cell, digit)) {
        if (auto grid = search(trial)) return grid;
      }
      if (!exclude(draft, cell, digit)) return std::nullopt;
    }
    return draft.grid;
  }

  std::vector<sudoku::UnitCells> regions_;
  std::array<std::vector<int>, cell_count> regions_at_;
  Random& random_;
  PartialGrid start_;
  unsigned irregular_ = 0;  // the digits with a quota other than one
  bool possible_ = true;
  int choices_left_ = 0;
};

}  // namespace

Blueprint break_cycle(Cycle cycle, const Surplus& surplus) {
  Blueprint blueprint;
  for (const int unit : sudoku::members(cycle.units)) {
    blueprint.surplus[unit] = sudoku::contains(cycle.backward, unit) ? negated(surplus) : surplus;
  }
  return blueprint;
}

std::optional<sudoku::Grid> try_build(const Blueprint& blueprint, Random& random) {
  return Builder(blueprint, random).run(30);
}

sudoku::Grid build(const Blueprint& blueprint, Random& random) {
  if (const auto grid = Builder(blueprint, random).run(100'000)) return *grid;
  throw std::logic_error("no grid fits a blueprint that should be possible");
}

}  // namespace nonet::suite
