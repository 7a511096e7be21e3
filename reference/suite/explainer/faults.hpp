#pragma once

#include "reference/suite/explainer/model.hpp"

namespace nonet::suite {

// One thing that is wrong with a model, in words.
struct Fault {
  std::string_view code;
  std::string behaviour;  // what the program does
  std::string advice;
  sudoku::UnitSet units;   // where a repeat gets past it
  bool secondary = false;  // the second half of a test such as sum+product
};

// Every fault of a model, at most one for each code.
std::vector<Fault> faults_of(const Model& model);

// For answers that no model fits: the kinds of unit in which the program let through every grid
// that breaks that kind alone, unless it accepts so much that this could be chance.
std::vector<Fault> kinds_let_through(const Observations& observations);

// The one or two faults that account for most of the program's failures. The other faults are
// mentioned in the second one's advice.
std::vector<Fault> main_faults(std::vector<Fault> faults, const Observations& observations);

}  // namespace nonet::suite
