#pragma once

#include "reference/techniques/board/step.hpp"

namespace nonet::techniques {

Found naked_single(const Board& board);
Found hidden_single(const Board& board);

}  // namespace nonet::techniques
