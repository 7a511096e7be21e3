#include "reference/suite/cases/groups.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reference/sudoku/input_error.hpp"
#include "reference/suite/cases/duplicate_cases.hpp"
#include "reference/suite/cases/kind_cases.hpp"
#include "reference/suite/cases/valid_cases.hpp"
#include "reference/suite/model/blueprint.hpp"

namespace nonet::suite {

std::vector<Case> generate_group(std::string_view name, std::uint64_t seed) {
  Random random(seed, name);
  if (name == "valid") return valid_cases(random);
  if (name == "duplicates") return duplicate_cases(random);
  if (name == "complete") return complete_cases(random);
  for (const sudoku::Kind kind : sudoku::kinds) {
    if (name == sudoku::kind_plural(kind)) return kind_cases(kind, random);
  }
  throw sudoku::InputError(
      fmt::format("there is no such group; choose one of {}", fmt::join(group_names, ", ")));
}

std::vector<Case> complete_cases(Random& random) {
  Digits labels = one_to_nine;
  random.shuffle(labels);
  std::vector<Case> cases;
  for (const Cycle cycle : all_cycles()) {
    // Going through the 72 ordered pairs of digits in turn leaves none out.
    const int turn = static_cast<int>(cases.size());
    const int repeated = turn % sudoku::side;
    const int absent = (repeated + 1 + turn / sudoku::side % (sudoku::side - 1)) % sudoku::side;
    const Blueprint blueprint = break_cycle(cycle, exchange(labels[repeated], labels[absent]));
    cases.push_back({units_label(cycle.units), build(blueprint, random)});
  }
  return cases;
}

std::string units_label(sudoku::UnitSet units) {
  std::string label;
  for (const int unit : sudoku::members(units)) {
    label += fmt::format("{}{}{}", label.empty() ? "" : "-",
                         sudoku::kind_name(sudoku::kind_of(unit))[0], sudoku::index_of(unit) + 1);
  }
  return label;
}

sudoku::Grid shifted_rows(const std::array<int, sudoku::side>& shift) {
  sudoku::Grid grid{};
  for (int cell = 0; cell < sudoku::cell_count; ++cell) {
    grid[cell] = (sudoku::column_of(cell) + shift[sudoku::row_of(cell)]) % sudoku::side + 1;
  }
  return grid;
}

}  // namespace nonet::suite
