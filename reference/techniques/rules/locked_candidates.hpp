#pragma once

#include "reference/techniques/board/step.hpp"

namespace nonet::techniques {

Found pointing(const Board& board);
Found claiming(const Board& board);

}  // namespace nonet::techniques
