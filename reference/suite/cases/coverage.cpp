#include "reference/suite/cases/coverage.hpp"

namespace nonet::suite {

std::vector<Scope> all_scopes() {
  constexpr sudoku::UnitSet rows = sudoku::units_of(sudoku::Kind::row);
  constexpr sudoku::UnitSet columns = sudoku::units_of(sudoku::Kind::column);
  constexpr sudoku::UnitSet boxes = sudoku::units_of(sudoku::Kind::box);
  return {{"rows", rows},
          {"columns", columns},
          {"boxes", boxes},
          {"rows+columns", rows | columns},
          {"rows+boxes", rows | boxes},
          {"columns+boxes", columns | boxes},
          {"all", sudoku::all_units}};
}

std::vector<Coverage> measure_coverage(const std::vector<Case>& cases) {
  std::vector<Diagnosis> diagnoses;
  diagnoses.reserve(cases.size());
  for (const Case& item : cases) diagnoses.push_back(diagnose(item.grid));

  std::vector<Coverage> table;
  for (const UnitTest& test : suite_tests()) {
    for (const Scope& scope : all_scopes()) {
      Coverage coverage = {test.name, scope.name};
      for (std::size_t index = 0; index < cases.size() && !coverage.exposed_by; ++index) {
        const Diagnosis& diagnosis = diagnoses[index];
        const bool hidden = (diagnosis.broken & ~scope.units) == 0 && !test.rejects(diagnosis);
        if (diagnosis.broken != 0 && hidden) coverage.exposed_by = cases[index].name;
      }
      if (!coverage.exposed_by) coverage.proof = prove_harmless(test, scope.units);
      table.push_back(std::move(coverage));
    }
  }
  return table;
}

}  // namespace nonet::suite
