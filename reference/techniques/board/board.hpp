#pragma once

#include "reference/techniques/board/sets.hpp"

namespace nonet::techniques {

// A digit in a cell.
struct Mark {
  int cell = 0;
  int digit = 0;

  bool operator==(const Mark&) const = default;
};

using Marks = std::vector<Mark>;

Cells cells_of(const Marks& marks);

// A puzzle with its pencil marks. A filled cell has none.
class Board {
 public:
  // Marks in each empty cell the digits that it does not see.
  explicit Board(const sudoku::Grid& puzzle);

  const sudoku::Grid& grid() const { return grid_; }
  Cells open_cells() const { return open_; }
  Digits marks(int cell) const { return marks_[cell]; }
  Cells places(int digit) const { return places_[digit]; }
  Cells places(int digit, int unit) const { return places_[digit] & cells_in[unit]; }

  // Those of the digits that are marked in those cells, cell by cell.
  Marks marks_in(Cells cells, Digits digits = all_digits) const;

  // Fills a cell, and removes its digit from the cells that see it.
  void place(Mark mark);
  void remove(Mark mark);

 private:
  sudoku::Grid grid_{};
  Cells open_;
  std::array<Digits, cell_count> marks_;
  std::array<Cells, side + 1> places_;
};

}  // namespace nonet::techniques
