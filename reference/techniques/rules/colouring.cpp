#include "reference/techniques/rules/colouring.hpp"

#include <algorithm>

namespace nonet::techniques {
namespace {

void paint(const Board& board, Mark mark, int colour, Colouring& colouring) {
  if (colouring[0].has(mark) || colouring[1].has(mark)) return;
  colouring[colour].add(mark);
  const Digits others = board.marks(mark.cell) - Digits{mark.digit};
  if (others.size() == 1) paint(board, {mark.cell, others.first()}, 1 - colour, colouring);
  for (const int unit : sudoku::units_at(mark.cell)) {
    const Cells elsewhere = board.places(mark.digit, unit) - Cells{mark.cell};
    if (elsewhere.size() == 1) paint(board, {elsewhere.first(), mark.digit}, 1 - colour, colouring);
  }
}

int mark_count(const Colouring& colouring) {
  int count = 0;
  for (const int digit : all_digits) {
    count += (colouring[0].places[digit] | colouring[1].places[digit]).size();
  }
  return count;
}

}  // namespace

void Colour::add(Mark mark) {
  places[mark.digit].add(mark.cell);
  seeing[mark.digit] |= peers[mark.cell];
  cells.add(mark.cell);
}

Marks Colour::marks() const {
  Marks all;
  for (const int digit : all_digits) {
    for (const int cell : places[digit]) all.push_back({cell, digit});
  }
  return all;
}

std::vector<Colouring> colourings(const Board& board) {
  std::vector<Colouring> found;
  for (const Mark mark : board.marks_in(board.open_cells())) {
    const auto has_it = [mark](const Colouring& old) {
      return old[0].has(mark) || old[1].has(mark);
    };
    if (std::ranges::any_of(found, has_it)) continue;
    Colouring colouring{};
    paint(board, mark, 0, colouring);
    if (mark_count(colouring) > 2) found.push_back(colouring);
  }
  std::ranges::stable_sort(found, {}, mark_count);
  return found;
}

}  // namespace nonet::techniques
