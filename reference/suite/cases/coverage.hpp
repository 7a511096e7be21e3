#pragma once

#include "reference/suite/cases/groups.hpp"
#include "reference/suite/cases/impossible.hpp"

namespace nonet::suite {

// The units that a checker checks with a weak test; it tests the others properly.
struct Scope {
  std::string_view name;
  sudoku::UnitSet units;
};

// Each kind, each two kinds, and all three.
std::vector<Scope> all_scopes();

// What a suite does about one weak test in one scope. With neither a case nor a proof, it has a
// gap.
struct Coverage {
  std::string test;
  std::string_view scope;
  std::optional<std::string> exposed_by;  // the first case that the checker wrongly accepts
  std::optional<Proof> proof;
};

// Every test of suite_tests() in every scope.
std::vector<Coverage> measure_coverage(const std::vector<Case>& cases);

}  // namespace nonet::suite
