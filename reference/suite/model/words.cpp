#include "reference/suite/model/words.hpp"

#include <fmt/format.h>

namespace nonet::suite {

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) text += index + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
    text += items[index];
  }
  return text;
}

std::string listed_units(sudoku::UnitSet units) {
  std::vector<std::string> parts;
  for (const sudoku::Kind kind : sudoku::kinds) {
    std::vector<std::string> numbers;
    for (const int unit : sudoku::members(units & sudoku::units_of(kind))) {
      numbers.push_back(std::to_string(sudoku::index_of(unit) + 1));
    }
    if (numbers.empty()) continue;
    const auto noun = numbers.size() == 1 ? sudoku::kind_name(kind) : sudoku::kind_plural(kind);
    parts.push_back(fmt::format("{} {}", noun, listed(numbers)));
  }
  return listed(parts);
}

std::string listed_kinds(sudoku::UnitSet units) {
  std::vector<std::string> names;
  for (const sudoku::Kind kind : sudoku::kinds) {
    if ((units & sudoku::units_of(kind)) != 0) names.emplace_back(sudoku::kind_plural(kind));
  }
  return listed(names);
}

}  // namespace nonet::suite
