#pragma once

#include "reference/techniques/board/board.hpp"

namespace nonet::techniques {

struct Technique;

// One deduction. It places a digit or removes marks, and never depends on the solution being
// unique.
struct Step {
  Marks place;
  Marks remove;
  std::string reason;  // whole sentences, without the conclusion

  // What to highlight on the board for the reason: up to three groups of marks (or of
  // digits already placed), and units.
  std::vector<Marks> groups;
  Units units;

  std::string_view variant;              // which rule, if the technique has several
  const Technique* technique = nullptr;  // set by next_step

  Cells cells() const;             // those of the groups
  std::string conclusion() const;  // "Remove 4 from r1c2 and r1c3."
  void apply_to(Board& board) const;
};

using Found = std::optional<Step>;

}  // namespace nonet::techniques
