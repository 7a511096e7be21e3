#include "reference/techniques/rules/almost_locked.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"

namespace nonet::techniques {
namespace {

AlmostLocked describe_set(const Board& board, Cells cells, Digits digits) {
  AlmostLocked set{cells, digits, cells.size()};
  for (const int digit : digits) {
    set.places[digit] = cells & board.places(digit);
    set.seeing_places[digit] = seeing_all(set.places[digit]) & board.places(digit);
  }
  return set;
}

bool lies_in_earlier_unit(Cells cells, int unit) {
  return std::ranges::any_of(sudoku::units_at(cells.first()), [&](int other) {
    return other < unit && cells.within(cells_in[other]);
  });
}

}  // namespace

std::vector<AlmostLocked> almost_locked_sets(const Board& board) {
  struct Choice {
    Cells cells;
    Digits digits;
  };
  std::array<std::vector<Choice>, side> by_size;
  std::vector<Choice> choices;
  for (int unit = 0; unit < unit_count; ++unit) {
    choices.assign(1, {});
    for (const int cell : cells_in[unit] & board.open_cells()) {
      for (std::size_t i = 0, count = choices.size(); i < count; ++i) {
        choices.push_back({choices[i].cells | Cells{cell}, choices[i].digits | board.marks(cell)});
      }
    }
    for (const Choice& choice : choices) {
      const int size = choice.cells.size();
      if (choice.digits.size() == size + 1 && !lies_in_earlier_unit(choice.cells, unit)) {
        by_size[size].push_back(choice);
      }
    }
  }
  std::vector<AlmostLocked> sets;
  for (const std::vector<Choice>& alike : by_size) {
    for (const Choice& choice : alike) {
      sets.push_back(describe_set(board, choice.cells, choice.digits));
    }
  }
  return sets;
}

Marks marks_seeing_both(const AlmostLocked& a, const AlmostLocked& b, Digits digits) {
  Marks marks;
  for (const int digit : digits) {
    for (const int cell : a.seeing_places[digit] & b.seeing_places[digit])
      marks.push_back({cell, digit});
  }
  return marks;
}

std::string set_description(char name, const AlmostLocked& set) {
  return fmt::format("{} is {}, with {}.", name, say(set.cells), say(set.digits));
}

}  // namespace nonet::techniques
