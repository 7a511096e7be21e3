#pragma once

#include "reference/techniques/board/board.hpp"

namespace nonet::techniques {

// The marks that have one colour.
struct Colour {
  std::array<Cells, side + 1> places;  // by digit
  std::array<Cells, side + 1> seeing;  // the cells that see one of those
  Cells cells;                         // where any of them is

  bool has(Mark mark) const { return places[mark.digit].has(mark.cell); }
  void add(Mark mark);
  Marks marks() const;
};

// Two marks are linked if exactly one of them is true: they are a cell's only two, or a digit's
// only two places in a unit. A colouring is all the marks that links connect, in alternating
// colours, so one colour is wholly true and the other wholly false.
using Colouring = std::array<Colour, 2>;

// Every colouring of more than one link, smallest first.
std::vector<Colouring> colourings(const Board& board);

}  // namespace nonet::techniques
