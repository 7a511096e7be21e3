#pragma once

#include "reference/sudoku/propagate.hpp"

namespace nonet::sudoku {

enum class Solutions : std::uint8_t { none, one, multiple };

std::string_view solutions_name(Solutions solutions);

struct Solved {
  Solutions solutions = Solutions::none;
  Grid grid{};  // the first solution found, if there is one

  bool operator==(const Solved&) const = default;
};

// A puzzle has 0 in its empty cells. One whose givens clash has no solution.
Solved solve(const Grid& puzzle, const Propagator& propagator = propagators().back());

}  // namespace nonet::sudoku
