#pragma once

#include "reference/suite/model/codes.hpp"
#include "reference/suite/model/symptoms.hpp"

namespace nonet::suite {

// A way to test a unit that every intact unit passes, and perhaps some broken ones too.
struct UnitTest {
  std::string name;                     // "sum+xor"
  std::string description;              // completes "your program behaves as if it ..."
  std::vector<std::string_view> codes;  // the first is the main one
  int cost = 0;                         // how unlikely it is as an explanation
  std::array<Symptoms, sudoku::unit_count> notices{};

  // Does it reject the grid when it is applied to `units`?
  bool rejects(const Diagnosis& diagnosis, sudoku::UnitSet units = sudoku::all_units) const;
};

// The same test in every unit.
std::array<Symptoms, sudoku::unit_count> everywhere(Symptoms symptoms);

// The weak tests that the suite is built to expose: sum, squares, product, XOR and their
// combinations; missing a pair of positions or a position; comparing only neighbours, or only with
// the first cell; overlooking one digit.
const std::vector<UnitTest>& suite_tests();

}  // namespace nonet::suite
