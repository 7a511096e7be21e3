#pragma once

#include <string>
#include <string_view>

#include "reference/techniques/levels.hpp"

namespace nonet::techniques {

constexpr int row(int number) { return sudoku::unit_of(sudoku::Kind::row, number - 1); }
constexpr int column(int number) { return sudoku::unit_of(sudoku::Kind::column, number - 1); }
constexpr int box(int number) { return sudoku::unit_of(sudoku::Kind::box, number - 1); }

// A board with every mark in every cell, from which a test carves one pattern. Cells are written
// "r1c1 r1c5", and digits "12".
class Sketch {
 public:
  // The cells keep only these digits.
  Sketch& only(std::string_view cells, std::string_view digits) {
    for (const Mark mark : board_.marks_in(parse_cells(cells), all_digits - parse_digits(digits))) {
      board_.remove(mark);
    }
    return *this;
  }

  // In the unit, the digits keep only these cells.
  Sketch& confine(std::string_view digits, int unit, std::string_view cells) {
    for (const Mark mark :
         board_.marks_in(cells_in[unit] - parse_cells(cells), parse_digits(digits))) {
      board_.remove(mark);
    }
    return *this;
  }

  // What one technique concludes, after its variant if it has one, or "nothing".
  std::string by(std::string_view name) const {
    for (const Technique& technique : techniques_in_order()) {
      if (technique.name != name) continue;
      const Found step = technique.find(board_);
      if (!step) return "nothing";
      return (step->variant.empty() ? "" : std::string(step->variant) + ": ") + step->conclusion();
    }
    return "no such technique";
  }

 private:
  static Cells parse_cells(std::string_view text) {
    Cells cells;
    for (std::size_t at = 0; at < text.size(); at += 5) {
      cells.add(sudoku::cell_at(text[at + 1] - '1', text[at + 3] - '1'));
    }
    return cells;
  }

  static Digits parse_digits(std::string_view text) {
    Digits digits;
    for (const char digit : text) digits.add(digit - '0');
    return digits;
  }

  Board board_{sudoku::Grid{}};
};

}  // namespace nonet::techniques
