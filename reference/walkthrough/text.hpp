#pragma once

#include "reference/walkthrough/walkthrough.hpp"

namespace nonet::walkthrough {

// Draws the grid at the start, at the end, and for each step that is not a single (for every step
// if `every_grid`).
std::string as_text(const Walkthrough& walk, bool every_grid);

// The board with its pencil marks, and what `step` points out on it.
std::string draw_board(const techniques::Board& board, const techniques::Step& step = {});

}  // namespace nonet::walkthrough
