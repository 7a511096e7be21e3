#pragma once

#include "reference/techniques/board/step.hpp"

namespace nonet::techniques {

Found xy_wing(const Board& board);
Found xyz_wing(const Board& board);

}  // namespace nonet::techniques
