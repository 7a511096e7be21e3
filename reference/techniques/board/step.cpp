#include "reference/techniques/board/step.hpp"

#include <fmt/format.h>

#include "reference/techniques/board/wording.hpp"

namespace nonet::techniques {

Cells Step::cells() const {
  Cells all;
  for (const Marks& group : groups) all |= cells_of(group);
  return all;
}

std::string Step::conclusion() const {
  if (!place.empty()) return fmt::format("Put {}.", say(place));
  return fmt::format("Remove {}.", say(remove, "from"));
}

void Step::apply_to(Board& board) const {
  for (const Mark mark : place) board.place(mark);
  for (const Mark mark : remove) board.remove(mark);
}

}  // namespace nonet::techniques
