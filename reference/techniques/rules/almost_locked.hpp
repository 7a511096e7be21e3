#pragma once

#include "reference/techniques/board/board.hpp"

namespace nonet::techniques {

// N cells of one unit with N + 1 digits between them. If it loses one digit, it holds all the rest.
struct AlmostLocked {
  Cells cells;
  Digits digits;
  int size = 0;
  std::array<Cells, side + 1> places;         // by digit
  std::array<Cells, side + 1> seeing_places;  // by digit: its other places that see all of `places`

  // The digits of both sets that only one of them can hold: its restricted common candidates.
  Digits links_to(const AlmostLocked& other) const {
    Digits links;
    for (const int digit : digits& other.digits) {
      if (other.places[digit].within(seeing_places[digit])) links.add(digit);
    }
    return links;
  }

  // The digits of `among` that have a mark outside both sets which sees all their places in both.
  Digits removable_digits_with(const AlmostLocked& other, Digits among) const {
    Digits removable_digits;
    for (const int digit : among) {
      if (seeing_places[digit].meets(other.seeing_places[digit])) removable_digits.add(digit);
    }
    return removable_digits;
  }
};

// Every such set on the board, once each, smallest first.
std::vector<AlmostLocked> almost_locked_sets(const Board& board);

// The marks that are false if, for each of `digits`, one set or the other holds it.
Marks marks_seeing_both(const AlmostLocked& a, const AlmostLocked& b, Digits digits);

// "A is r1c2 and r1c3, with 1, 4 and 7."
std::string set_description(char name, const AlmostLocked& set);

}  // namespace nonet::techniques
