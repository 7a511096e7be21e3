#pragma once

#include "reference/suite/model/weak_tests.hpp"

namespace nonet::suite {

// Every surplus that has none of the symptoms in `notices`, ascending. Symptoms that depend on the
// digits' order are ignored.
std::vector<Surplus> passing_surpluses(Symptoms notices);

// Why no invalid grid gets past a checker.
enum class Proof {
  sound,       // no broken unit passes the test
  unbalanced,  // no two or three broken units that pass it can make up a band or a stack
  redundant,   // each pair of cells that it fails to compare is compared in another unit
};

std::string_view proof_name(Proof proof);

// Tries to prove that a checker is correct if it uses `test` on the units of `scope` and tests the
// others properly. `scope` must be whole kinds, such as all rows.
std::optional<Proof> prove_harmless(const UnitTest& test, sudoku::UnitSet scope);

}  // namespace nonet::suite
