#pragma once

#include "reference/techniques/board/step.hpp"

namespace nonet::techniques {
Found medusa(const Board& board);
}
