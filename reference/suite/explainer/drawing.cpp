#include "reference/suite/explainer/drawing.hpp"

#include <algorithm>
#include <bitset>

#include <fmt/format.h>

#include "reference/sudoku/check.hpp"
#include "reference/suite/model/surplus.hpp"
#include "reference/suite/model/words.hpp"

namespace nonet::suite {
namespace {

constexpr int svg_cell = 32;
constexpr int svg_margin = 2;
constexpr int svg_inner = sudoku::side * svg_cell;

std::bitset<sudoku::cell_count> clashing_cells(const sudoku::Grid& grid) {
  std::bitset<sudoku::cell_count> cells;
  for (const sudoku::Clash& clash : sudoku::find_clashes(grid)) {
    for (const int cell : clash.cells) cells.set(cell);
  }
  return cells;
}

std::string clash_places(const sudoku::Clash& clash) {
  const sudoku::Kind kind = sudoku::kind_of(clash.unit);
  std::vector<std::string> places;
  for (const int cell : clash.cells) {
    const int along = kind == sudoku::Kind::row ? sudoku::column_of(cell) : sudoku::row_of(cell);
    places.push_back(kind == sudoku::Kind::box ? sudoku::cell_name(cell)
                                               : std::to_string(along + 1));
  }
  if (kind == sudoku::Kind::box) return listed(places);
  return (kind == sudoku::Kind::row ? "columns " : "rows ") + listed(places);
}

std::string svg_rules() {
  std::string svg;
  for (int line = 0; line <= sudoku::side; ++line) {
    svg += fmt::format(R"(<path d="M{0} {1}v{2}M{1} {0}h{2}" stroke-width="{3}"/>)",
                       svg_margin + line * svg_cell, svg_margin, svg_inner,
                       line % 3 == 0 ? "2.5" : "0.5");
  }
  return R"(<g stroke="#222" stroke-linecap="square">)" + svg + "</g>";
}

}  // namespace

std::string explain_grid(const sudoku::Grid& grid, sudoku::UnitSet focus) {
  const std::vector<sudoku::Clash> clashes = sudoku::find_clashes(grid);
  if (clashes.empty()) return "Every row, column and box holds the digits 1 to 9.";
  const auto in_focus = std::find_if(clashes.begin(), clashes.end(), [&](const auto& clash) {
    return sudoku::contains(focus, clash.unit);
  });
  const sudoku::Clash& clash = in_focus != clashes.end() ? *in_focus : clashes.front();
  const Surplus surplus = surplus_of(digits_of(grid, clash.unit));
  const auto absent = std::find(surplus.begin(), surplus.end(), -1) - surplus.begin() + 1;
  return fmt::format("The digit {} is repeated in {} (at {}), and {} is missing from it.",
                     clash.digit, sudoku::unit_name(clash.unit), clash_places(clash), absent);
}

std::string draw_text(const sudoku::Grid& grid) {
  const auto marked = clashing_cells(grid);
  const std::string rule = "  +---------+---------+---------+\n";
  std::string text = "    1  2  3   4  5  6   7  8  9\n";
  for (int row = 0; row < sudoku::side; ++row) {
    if (row % 3 == 0) text += rule;
    text += fmt::format("{} |", row + 1);
    for (int column = 0; column < sudoku::side; ++column) {
      const int cell = sudoku::cell_at(row, column);
      text += marked[cell] ? fmt::format("[{}]", grid[cell]) : fmt::format(" {} ", grid[cell]);
      if (column % 3 == 2) text += '|';
    }
    text += '\n';
  }
  return text + rule;
}

std::string draw_svg(const sudoku::Grid& grid, sudoku::UnitSet focus) {
  const auto marked = clashing_cells(grid);
  std::string rings;
  std::string digits;
  for (int cell = 0; cell < sudoku::cell_count; ++cell) {
    const int x = svg_margin + sudoku::column_of(cell) * svg_cell + svg_cell / 2;
    const int y = svg_margin + sudoku::row_of(cell) * svg_cell + svg_cell / 2;
    if (marked[cell]) rings += fmt::format(R"(<circle cx="{}" cy="{}" r="13"/>)", x, y);
    digits += fmt::format(R"(<text x="{}" y="{}">{}</text>)", x, y + 6, grid[cell]);
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="0 0 {0} {0}")"
      R"( role="img"><title>{1}</title><rect width="{0}" height="{0}" fill="#fff"/>{2})"
      R"(<g fill="#ffd9d4" stroke="#b3261e" stroke-width="2">{3}</g>)"
      R"(<g font-family="sans-serif" font-size="18" text-anchor="middle" fill="#111">{4}</g></svg>)",
      svg_inner + 2 * svg_margin, explain_grid(grid, focus), svg_rules(), rings, digits);
}

}  // namespace nonet::suite
