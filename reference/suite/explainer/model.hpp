#pragma once

#include "reference/suite/explainer/observation.hpp"
#include "reference/suite/model/weak_tests.hpp"

namespace nonet::suite {

// How a program treats one kind of unit.
struct KindModel {
  UnitTest test;            // proper if it has no codes
  sudoku::UnitSet checked;  // the units that get the test
};

enum class WholeGridTest : std::uint8_t { none, total, counts };

// A checker that accepts every valid grid, and rejects a grid if any of its tests objects.
struct Model {
  std::array<KindModel, 3> kinds;
  WholeGridTest whole_grid = WholeGridTest::none;

  bool accepts(const Diagnosis& diagnosis) const;
};

struct Fit {
  Model best;
  // Models that fit and are nearly as simple, but differ from the best on cases that have no
  // answer.
  std::vector<Model> rivals;
};

// The simplest model that gives every observed answer, if any does.
std::optional<Fit> fit_model(const Observations& observations);

}  // namespace nonet::suite
