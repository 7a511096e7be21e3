#pragma once

#include "reference/techniques/board/step.hpp"

namespace nonet::techniques {

Found naked_subset(const Board& board, int size);
Found hidden_subset(const Board& board, int size);

}  // namespace nonet::techniques
