#include "reference/techniques/board/wording.hpp"

#include <fmt/format.h>

namespace nonet::techniques {
namespace {

template <class Set, class Name>
std::string listed(Set members, std::string_view last, const Name& name) {
  std::string text;
  int left = members.size();
  for (const int member : members) {
    text += name(member);
    if (--left > 1) text += ", ";
    if (left == 1) text.append(" ").append(last).append(" ");
  }
  return text;
}

}  // namespace

std::string say_cell(int cell) {
  return {'r', static_cast<char>('1' + sudoku::row_of(cell)), 'c',
          static_cast<char>('1' + sudoku::column_of(cell))};
}

std::string say(Cells cells, std::string_view last) { return listed(cells, last, say_cell); }

std::string say(Digits digits, std::string_view last) {
  return listed(digits, last, [](int digit) { return std::to_string(digit); });
}

std::string say(Units units) {
  const sudoku::Kind kind = sudoku::kind_of(units.first());
  const auto number = [](int unit) { return std::to_string(sudoku::index_of(unit) + 1); };
  return fmt::format("{} {}", units.size() == 1 ? kind_name(kind) : kind_plural(kind),
                     listed(units, "and", number));
}

std::string say(const Marks& marks, std::string_view preposition) {
  std::array<Cells, side + 1> places;
  for (const Mark mark : marks) places[mark.digit].add(mark.cell);
  std::string text;
  Digits told;
  for (const int digit : all_digits) {
    if (told.has(digit) || places[digit].empty()) continue;
    Digits alike;
    for (const int other : all_digits) {
      if (places[other] == places[digit]) alike.add(other);
    }
    told |= alike;
    if (!text.empty()) text += "; ";
    text += fmt::format("{} {} {}", say(alike), preposition, say(places[digit]));
  }
  return text;
}

std::string_view say_count(int count) {
  constexpr std::array<std::string_view, 5> words = {"no", "one", "two", "three", "four"};
  return words.at(count);
}

}  // namespace nonet::techniques
