#include "reference/suite/model/cycles.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace nonet::suite {
namespace {

struct Edge {
  int from;
  int to;
};

Edge edge_of(int unit) {
  constexpr int first_band = 0;
  constexpr int first_stack = 3;
  constexpr int ground = 6;
  const int index = sudoku::index_of(unit);
  switch (sudoku::kind_of(unit)) {
    case sudoku::Kind::row: return {ground, first_band + index / 3};
    case sudoku::Kind::column: return {first_stack + index / 3, ground};
    default: return {first_band + index / 3, first_stack + index % 3};
  }
}

// Walks on from `vertex` in every way that leads back to the start of `path`. A path starts forward
// along its lowest unit, so that each cycle is found once.
void close_path(Cycle path, int vertex, unsigned visited, std::vector<Cycle>& found) {
  const int lowest = std::countr_zero(path.units);
  if (vertex == edge_of(lowest).from) {
    found.push_back(path);
    return;
  }
  visited |= 1U << vertex;
  for (int unit = lowest + 1; unit < sudoku::unit_count; ++unit) {
    const Edge edge = edge_of(unit);
    if (edge.from != vertex && edge.to != vertex) continue;
    const bool backward = edge.to == vertex;
    const int next = backward ? edge.from : edge.to;
    if ((visited >> next & 1U) != 0) continue;
    const sudoku::UnitSet bit = sudoku::unit_bit(unit);
    close_path({path.units | bit, path.backward | (backward ? bit : 0)}, next, visited, found);
  }
}

std::vector<Cycle> find_cycles() {
  std::vector<Cycle> found;
  for (int unit = 0; unit < sudoku::unit_count; ++unit) {
    close_path({sudoku::unit_bit(unit), 0}, edge_of(unit).to, 0, found);
  }
  std::sort(found.begin(), found.end(), [](Cycle a, Cycle b) {
    return std::pair(std::popcount(a.units), a.units) < std::pair(std::popcount(b.units), b.units);
  });
  return found;
}

}  // namespace

const std::vector<Cycle>& all_cycles() {
  static const std::vector<Cycle> cycles = find_cycles();
  return cycles;
}

std::vector<Cycle> cycles_within(sudoku::UnitSet units) {
  std::vector<Cycle> cycles;
  std::copy_if(all_cycles().begin(), all_cycles().end(), std::back_inserter(cycles),
               [&](Cycle cycle) { return (cycle.units & ~units) == 0; });
  return cycles;
}

}  // namespace nonet::suite
