#include "reference/techniques/board/board.hpp"

namespace nonet::techniques {

Cells cells_of(const Marks& marks) {
  Cells cells;
  for (const Mark mark : marks) cells.add(mark.cell);
  return cells;
}

Board::Board(const sudoku::Grid& puzzle) {
  for (const Cells unit : cells_in) open_ |= unit;
  marks_.fill(all_digits);
  for (const int digit : all_digits) places_[digit] = open_;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (puzzle[cell] != 0) place({cell, puzzle[cell]});
  }
}

Marks Board::marks_in(Cells cells, Digits digits) const {
  Marks found;
  for (const int cell : cells) {
    for (const int digit : marks_[cell] & digits) found.push_back({cell, digit});
  }
  return found;
}

void Board::place(Mark mark) {
  grid_[mark.cell] = mark.digit;
  open_ -= Cells{mark.cell};
  for (const int digit : marks(mark.cell)) remove({mark.cell, digit});
  for (const int cell : peers[mark.cell] & places_[mark.digit]) remove({cell, mark.digit});
}

void Board::remove(Mark mark) {
  marks_[mark.cell] -= Digits{mark.digit};
  places_[mark.digit] -= Cells{mark.cell};
}

}  // namespace nonet::techniques
