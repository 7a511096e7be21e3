#include "reference/sudoku/grid.hpp"

namespace nonet::sudoku {

std::string format_grid(const Grid& grid) {
  std::string text;
  for (int cell = 0; cell < cell_count; ++cell) {
    text += static_cast<char>('0' + grid[cell]);
    text += column_of(cell) == side - 1 ? '\n' : ' ';
  }
  return text;
}

std::string format_line(const Grid& grid) {
  std::string text(cell_count, '.');
  for (int cell = 0; cell < cell_count; ++cell) {
    if (grid[cell] != 0) text[cell] = static_cast<char>('0' + grid[cell]);
  }
  return text;
}

std::optional<Grid> parse_line(std::string_view text) {
  if (text.size() != cell_count) return std::nullopt;
  Grid grid{};
  std::uint8_t largest = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    grid[cell] = text[cell] - (text[cell] == '.' ? '.' : '0');
    largest = std::max(largest, grid[cell]);
  }
  return largest <= side ? std::optional(grid) : std::nullopt;
}

std::string cell_name(int cell) {
  return "row " + std::to_string(row_of(cell) + 1) + ", column " +
         std::to_string(column_of(cell) + 1);
}

}  // namespace nonet::sudoku
