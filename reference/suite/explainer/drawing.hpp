#pragma once

#include "reference/sudoku/units.hpp"

namespace nonet::suite {

// One sentence on why the grid is valid or not. It names a clash in `focus` if there is one.
std::string explain_grid(const sudoku::Grid& grid, sudoku::UnitSet focus = sudoku::all_units);

// The grid in plain ASCII, with numbered rows and columns and the clashing cells in brackets.
std::string draw_text(const sudoku::Grid& grid);

// The grid as an SVG element that needs no style sheet, with the clashing cells ringed.
std::string draw_svg(const sudoku::Grid& grid, sudoku::UnitSet focus = sudoku::all_units);

}  // namespace nonet::suite
