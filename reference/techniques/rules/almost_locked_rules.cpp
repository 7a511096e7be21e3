// ALS-XZ: two almost-locked sets with a link, a digit X that only one of them can hold. The other
// is then locked, so any further digit Z that they share is in one of them. With two links, each
// set holds exactly one, and both are locked.

#include "reference/techniques/rules/almost_locked_rules.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"
#include "reference/techniques/rules/almost_locked.hpp"

namespace nonet::techniques {
namespace {

Found singly_linked(const AlmostLocked& a, const AlmostLocked& b, Digits link) {
  const Digits removable_digits = a.removable_digits_with(b, (a.digits & b.digits) - link);
  if (removable_digits.empty()) return std::nullopt;
  return Step{.remove = marks_seeing_both(a, b, removable_digits),
              .reason = fmt::format(
                  "Every {0} in A sees every {0} in B, so one of the sets goes without {0}, and "
                  "holds all of its other digits, including {1}. A mark that sees every place of "
                  "its digit in both sets is therefore false.",
                  say(link), say(removable_digits)),
              .variant = "singly-linked"};
}

Found doubly_linked(const AlmostLocked& a, const AlmostLocked& b, Digits links) {
  Marks eliminated;
  for (const int digit : a.digits | b.digits) {
    const Cells cells = links.has(digit) ? a.seeing_places[digit] & b.seeing_places[digit]
                                         : a.seeing_places[digit] | b.seeing_places[digit];
    for (const int cell : cells) eliminated.push_back({cell, digit});
  }
  if (eliminated.empty()) return std::nullopt;
  return Step{.remove = eliminated,
              .reason = fmt::format(
                  "Only one of the sets can hold {0}, as all of its places in A see all of those "
                  "in B; the same goes for {1}. So each set holds one of those two, and all of its "
                  "other digits. That rules out any {0} or {1} that sees all of its places in both "
                  "sets, and any other digit that sees all of its places in one.",
                  links.first(), say(links - Digits{links.first()})),
              .variant = "doubly-linked"};
}

struct LinkedSet {
  const AlmostLocked* set;
  int link;
};

// Smallest first, as `sets` is.
std::vector<LinkedSet> sets_linked_to(const AlmostLocked& pivot,
                                      const std::vector<AlmostLocked>& sets) {
  std::vector<LinkedSet> linked_sets;
  for (const AlmostLocked& set : sets) {
    for (const int link : pivot.links_to(set)) linked_sets.push_back({&set, link});
  }
  return linked_sets;
}

Step als_xy_wing_step(const Board& board, const AlmostLocked& pivot, LinkedSet a, LinkedSet b,
                      Digits removable_digits) {
  return {.remove = marks_seeing_both(*a.set, *b.set, removable_digits),
          .reason = fmt::format(
              "Three sets each have one digit more than they have cells. {0} {1} {2} C must hold "
              "{3} or {4}. Every {3} in C sees every {3} in A, and every {4} in C sees every {4} "
              "in B. So A goes without {3} or B without {4}, and that set holds all of its other "
              "digits, including {5}. A mark that sees every place of its digit in both A and B is "
              "therefore false.",
              set_description('A', *a.set), set_description('B', *b.set),
              set_description('C', pivot), a.link, b.link, say(removable_digits)),
          .groups = {board.marks_in(a.set->cells), board.marks_in(b.set->cells),
                     board.marks_in(pivot.cells)}};
}

}  // namespace

// Of all instances, the one with the fewest cells is the easiest to follow.
Found als_xz(const Board& board) {
  const std::vector<AlmostLocked> sets = almost_locked_sets(board);
  Found best;
  int best_size = cell_count;
  for (auto a = sets.begin(); a != sets.end(); ++a) {
    for (auto b = a + 1; b != sets.end() && a->size + b->size < best_size; ++b) {
      const Digits links = a->links_to(*b);
      if (links.empty()) continue;
      Found step = links.size() == 1 ? singly_linked(*a, *b, links) : doubly_linked(*a, *b, links);
      if (!step) continue;
      step->reason = fmt::format("Two sets each have one digit more than they have cells. {} {} {}",
                                 set_description('A', *a), set_description('B', *b), step->reason);
      step->groups = {board.marks_in(a->cells), board.marks_in(b->cells)};
      best = std::move(step);
      best_size = a->size + b->size;
    }
  }
  return best;
}

// ALS-XY-wing: an almost-locked set C is linked to A by X and to B by Y. C holds X or Y, so A or B
// is locked, and a digit Z that those two share is in one of them.
// Of all instances, the one with the fewest cells is the easiest to follow.
Found als_xy_wing(const Board& board) {
  const std::vector<AlmostLocked> sets = almost_locked_sets(board);
  Found best;
  int best_size = cell_count;
  for (const AlmostLocked& pivot : sets) {
    const std::vector<LinkedSet> linked_sets = sets_linked_to(pivot, sets);
    for (auto a = linked_sets.begin(); a != linked_sets.end(); ++a) {
      for (auto b = a + 1; b != linked_sets.end(); ++b) {
        const int size = pivot.size + a->set->size + b->set->size;
        if (size >= best_size) break;
        if (a->link == b->link || a->set == b->set) continue;
        const Digits shared = (a->set->digits & b->set->digits) - Digits{a->link, b->link};
        const Digits removable_digits = a->set->removable_digits_with(*b->set, shared);
        if (removable_digits.empty()) continue;
        best = als_xy_wing_step(board, pivot, *a, *b, removable_digits);
        best_size = size;
      }
    }
  }
  return best;
}

}  // namespace nonet::techniques
