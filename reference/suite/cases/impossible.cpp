#include "reference/suite/cases/impossible.hpp"

#include <algorithm>
#include <bitset>

namespace nonet::suite {
namespace {

// With one kind of unit intact, each band or stack holds every digit three times, and so the three
// units of another kind that make it up have surpluses that cancel. If passing surpluses never
// cancel, that second kind is intact too, and then the third.
bool can_cancel(const std::vector<Surplus>& passing) {
  const auto cancelled = [&](const Surplus& total) {
    return std::binary_search(passing.begin(), passing.end(), negated(total));
  };
  if (std::any_of(passing.begin(), passing.end(), cancelled)) return true;
  for (auto first = passing.begin(); first != passing.end(); ++first) {
    for (auto second = first; second != passing.end(); ++second) {
      Surplus total = *first;
      for (int index = 0; index < sudoku::side; ++index) total[index] += (*second)[index];
      if (cancelled(total)) return true;
    }
  }
  return false;
}

bool compares_every_pair(const UnitTest& test, sudoku::UnitSet scope) {
  std::bitset<sudoku::cell_count * sudoku::cell_count> needed;
  std::bitset<sudoku::cell_count * sudoku::cell_count> compared;
  for (int unit = 0; unit < sudoku::unit_count; ++unit) {
    const Symptoms notices = sudoku::contains(scope, unit) ? test.notices[unit] : symptom::any_pair;
    const sudoku::UnitCells& cells = sudoku::unit_cells[unit];
    for (int second = 1; second < sudoku::side; ++second) {
      for (int first = 0; first < second; ++first) {
        const int pair = cells[first] * sudoku::cell_count + cells[second];
        needed.set(pair);
        if ((notices & symptom::equal_pair(first, second)) != 0) compared.set(pair);
      }
    }
  }
  return compared == needed;
}

}  // namespace

std::vector<Surplus> passing_surpluses(Symptoms notices) {
  const std::vector<Surplus>& surpluses = all_surpluses();
  static const std::vector<Symptoms> symptoms = [&] {
    std::vector<Symptoms> all(surpluses.size());
    std::transform(surpluses.begin(), surpluses.end(), all.begin(), symptoms_of);
    return all;
  }();
  std::vector<Surplus> passing;
  for (std::size_t index = 0; index < surpluses.size(); ++index) {
    if ((symptoms[index] & notices) == 0) passing.push_back(surpluses[index]);
  }
  return passing;
}

std::string_view proof_name(Proof proof) {
  constexpr std::array<std::string_view, 3> names = {"sound", "unbalanced", "redundant"};
  return names[static_cast<int>(proof)];
}

std::optional<Proof> prove_harmless(const UnitTest& test, sudoku::UnitSet scope) {
  if (compares_every_pair(test, scope)) return Proof::redundant;

  Symptoms always_noticed = ~symptom::any_pair;
  for (const int unit : sudoku::members(scope)) always_noticed &= test.notices[unit];
  if (always_noticed == 0) return std::nullopt;
  const std::vector<Surplus> passing = passing_surpluses(always_noticed);
  if (passing.empty()) return Proof::sound;
  if (scope != sudoku::all_units && !can_cancel(passing)) return Proof::unbalanced;
  return std::nullopt;
}

}  // namespace nonet::suite
