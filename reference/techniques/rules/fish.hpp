#pragma once

#include "reference/techniques/board/step.hpp"

namespace nonet::techniques {
Found fish(const Board& board, int size);
}
