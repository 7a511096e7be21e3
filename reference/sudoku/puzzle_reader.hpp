#pragma once

#include <functional>
#include <vector>

#include "reference/sudoku/grid.hpp"
#include "reference/sudoku/text.hpp"

namespace nonet::sudoku {

// Reads a file of puzzles, piece by piece. A puzzle is a line of 81 cells or nine lines of nine,
// with . or 0 for an empty cell; docs/sudoku-tools.md lists what else may be in the file. Each
// puzzle or fault is reported in the file's order, with its line.
class PuzzleReader {
 public:
  using OnPuzzle = std::function<void(std::int64_t line, const Grid& puzzle)>;
  using OnFault = std::function<void(std::int64_t line, const std::string& what)>;

  static constexpr std::size_t longest_line = 64 << 10;

  PuzzleReader(OnPuzzle on_puzzle, OnFault on_fault);

  // Throws InputError at a line of more than `longest_line` bytes.
  void feed(std::string_view bytes);
  void finish();

 private:
  struct Row {
    std::int64_t line = 0;
    std::string cells;
    std::string fault;
    bool follows_gap = false;
  };

  void take_lines();
  void take_line(std::string_view bytes);
  void take_row(Row row);
  void take_gap();
  void close_grid(std::size_t row_count);

  OnPuzzle on_puzzle_;
  OnFault on_fault_;
  std::optional<Encoding> encoding_;
  std::string pending_;
  std::int64_t line_ = 0;
  bool after_return_ = false;
  bool after_gap_ = false;
  std::vector<Row> rows_;  // of the grid under way
};

}  // namespace nonet::sudoku
