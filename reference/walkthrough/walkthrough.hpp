#pragma once

#include <nlohmann/json_fwd.hpp>

#include "reference/sudoku/solve.hpp"
#include "reference/techniques/levels.hpp"

// A puzzle's steps, told as text, JSON or a web page.
namespace nonet::walkthrough {

struct Walkthrough {
  std::int64_t line = 0;  // of the input
  sudoku::Grid puzzle{};
  sudoku::Solutions solutions = sudoku::Solutions::none;
  techniques::Path path;  // empty if there is no solution
  sudoku::Grid reached{};
};

Walkthrough walk_through(std::int64_t line, const sudoku::Grid& puzzle);

// How it ended, in a sentence or two.
std::string outcome(const Walkthrough& walk);

}  // namespace nonet::walkthrough
