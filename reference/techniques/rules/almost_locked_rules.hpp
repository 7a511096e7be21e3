#pragma once

#include "reference/techniques/board/step.hpp"

namespace nonet::techniques {

Found als_xz(const Board& board);
Found als_xy_wing(const Board& board);

}  // namespace nonet::techniques
