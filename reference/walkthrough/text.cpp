#include "reference/walkthrough/text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace nonet::walkthrough {
namespace {

using sudoku::side;
using techniques::Board;
using techniques::Step;

std::string draw_cell(const Board& board, const Step& step, int cell) {
  std::string text = step.cells().has(cell) ? "*" : " ";
  if (board.grid()[cell] != 0) return text + fmt::format("[{}]", board.grid()[cell]);
  std::string removed;
  for (const int digit : board.marks(cell)) {
    const bool goes = std::ranges::count(step.remove, techniques::Mark{cell, digit}) > 0;
    (goes ? removed : text) += static_cast<char>('0' + digit);
  }
  if (!removed.empty()) text += "-" + removed;
  for (const techniques::Mark mark : step.place) {
    if (mark.cell == cell) text += fmt::format("={}", mark.digit);
  }
  return text;
}

// Breaks `text` into lines that fit a terminal. The first starts with `lead`, the rest under it.
std::string wrapped(std::string lead, std::string_view text) {
  constexpr std::size_t width = 80;
  const std::size_t indent = lead.size();
  std::string lines;
  while (text.size() > width - indent) {
    const std::size_t end = text.rfind(' ', width - indent);
    lines.append(lead).append(text.substr(0, end)).append("\n");
    text.remove_prefix(end + 1);
    lead.assign(indent, ' ');
  }
  return lines.append(lead).append(text).append("\n");
}

}  // namespace

std::string draw_board(const Board& board, const Step& step) {
  std::array<std::string, sudoku::cell_count> cells;
  std::array<std::size_t, side> widths{};
  for (int cell = 0; cell < sudoku::cell_count; ++cell) {
    cells[cell] = draw_cell(board, step, cell);
    std::size_t& width = widths[sudoku::column_of(cell)];
    width = std::max(width, cells[cell].size() + 1);
  }
  // Each column's text, with `joint` round each stack.
  const auto line = [&](const std::string& lead, char joint, char fill, const auto& text_of) {
    std::string text = lead + joint;
    for (int column = 0; column < side; ++column) {
      const std::string part = text_of(column);
      text.append(part).append(widths[column] - part.size(), fill);
      if (column % 3 == 2) text += joint;
    }
    return text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
  };
  const std::string rule = line("   ", '+', '-', [](int /*column*/) { return ""; });
  std::string text =
      line("   ", ' ', ' ', [](int column) { return fmt::format(" c{}", column + 1); });
  for (int row = 0; row < side; ++row) {
    if (row % 3 == 0) text += rule;
    text += line(fmt::format("r{} ", row + 1), '|', ' ',
                 [&](int column) { return cells[sudoku::cell_at(row, column)]; });
  }
  return text + rule;
}

std::string as_text(const Walkthrough& walk, bool every_grid) {
  Board board(walk.puzzle);
  std::string text = fmt::format("Puzzle on line {}\n\n{}", walk.line, draw_board(board));
  if (!walk.path.steps.empty()) {
    text +=
        "[5] is a filled cell, and other digits are pencil marks. In a step's grid, * is a\n"
        "cell that its reason rests on, -5 a mark that it removes, =5 a digit that it puts.\n"
        "r2c7 is row 2, column 7. A cell sees the others of its row, column and box.\n\n";
  }
  int number = 0;
  for (const Step& step : walk.path.steps) {
    text +=
        wrapped(fmt::format("{:>3}. ", ++number),
                fmt::format("{}. {} {}", step.technique->title, step.reason, step.conclusion()));
    if (every_grid || step.place.empty()) text += '\n' + draw_board(board, step) + '\n';
    step.apply_to(board);
  }
  if (!text.ends_with("\n\n")) text += '\n';
  if (number > 0) text += draw_board(board) + '\n';
  return text + wrapped("", outcome(walk)) + '\n';
}

}  // namespace nonet::walkthrough
