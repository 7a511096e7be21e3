#pragma once

#include "reference/suite/explainer/observation.hpp"

namespace nonet::suite {

struct Finding {
  std::string_view code;
  std::string message;
  // Fresh grids that the program should get wrong if the finding is right, the likeliest first.
  std::vector<sudoku::Grid> counterexamples;
  sudoku::UnitSet units = sudoku::all_units;  // those that the finding is about
};

// What a program's answers show about it: at most two findings, and none if no answer is wrong.
std::vector<Finding> explain(const Observations& observations);

}  // namespace nonet::suite
