#pragma once

#include "reference/sudoku/grid.hpp"

namespace nonet::sudoku {

// Reads a full grid as people paste it: UTF-8 or UTF-16, any line ends, blank lines, any kind of
// space, commas, brackets, bars and ruled lines; the 81 numbers may also be spread evenly over some
// other number of lines. Throws InputError, naming the place, for a wrong count, a non-number or a
// value outside 1 to 9.
Grid parse_pasted(std::string_view bytes);

// Reads exactly what format_grid writes. Throws InputError at the first byte that differs.
Grid parse_strict(std::string_view bytes);

}  // namespace nonet::sudoku
