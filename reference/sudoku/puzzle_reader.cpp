#include "reference/sudoku/puzzle_reader.hpp"

#include <utility>

#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/puzzle_line.hpp"

namespace nonet::sudoku {

PuzzleReader::PuzzleReader(OnPuzzle on_puzzle, OnFault on_fault)
    : on_puzzle_(std::move(on_puzzle)), on_fault_(std::move(on_fault)) {}

void PuzzleReader::feed(std::string_view bytes) {
  pending_ += bytes;
  if (!encoding_ && pending_.size() >= 2) encoding_ = detect_encoding(pending_);
  if (encoding_) take_lines();
}

void PuzzleReader::finish() {
  if (!encoding_) encoding_ = Encoding::utf8;
  take_lines();
  if (!pending_.empty()) take_line(std::exchange(pending_, {}));
  close_grid(rows_.size());
}

void PuzzleReader::take_lines() {
  const std::string_view bytes = pending_;
  const std::size_t width = encoding_ == Encoding::utf8 ? 1 : 2;
  const std::size_t low = encoding_ == Encoding::utf16be ? 1 : 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
    if (at - start > longest_line) {
      close_grid(rows_.size());
      throw InputError("line " + std::to_string(line_ + 1) +
                       " is longer than 64 KiB; is it the right file?");
    }
    const char end = bytes[at + low];
    if ((end != '\n' && end != '\r') || (width == 2 && bytes[at + 1 - low] != 0)) continue;
    if (end == '\r' || at > start || !after_return_) take_line(bytes.substr(start, at - start));
    after_return_ = end == '\r';
    start = at + width;
  }
  pending_.erase(0, start);
}

void PuzzleReader::take_line(std::string_view bytes) {
  ++line_;
  std::optional<Grid> puzzle = parse_line(bytes);
  PuzzleLine line{PuzzleLine::Shape::puzzle};
  if (!puzzle) line = read_puzzle_line(decode_text(bytes, *encoding_));
  switch (line.shape) {
    case PuzzleLine::Shape::rule: return;
    case PuzzleLine::Shape::gap: return take_gap();
    case PuzzleLine::Shape::row:
      return take_row({line_, line.cells, line.fault, std::exchange(after_gap_, false)});
    case PuzzleLine::Shape::puzzle: break;
  }
  close_grid(rows_.size());
  if (!line.fault.empty()) return on_fault_(line_, line.fault);
  on_puzzle_(line_, puzzle ? *puzzle : parse_line(line.cells).value());
}

// Blank lines may stand inside a grid as well as between two. So nine rows with a gap among them
// wait for the next line: if a tenth row follows at once, the last gap was the end of a short grid.
void PuzzleReader::take_row(Row row) {
  const auto last_gap = [this] {
    std::size_t index = rows_.size() - 1;
    while (index > 0 && !rows_[index].follows_gap) --index;
    return index;
  };
  if (rows_.size() == side) close_grid(last_gap());
  rows_.push_back(std::move(row));
  if (rows_.size() == side && last_gap() == 0) close_grid(side);
}

void PuzzleReader::take_gap() {
  if (rows_.size() == side) close_grid(side);
  after_gap_ = true;
}

void PuzzleReader::close_grid(std::size_t row_count) {
  if (row_count == 0) return;
  const std::vector<Row> rows(rows_.begin(), rows_.begin() + row_count);
  rows_.erase(rows_.begin(), rows_.begin() + row_count);
  std::string cells;
  for (const Row& row : rows) {
    if (!row.fault.empty()) return on_fault_(row.line, row.fault);
    cells += row.cells;
  }
  if (const std::optional<Grid> puzzle = parse_line(cells)) {
    return on_puzzle_(rows[0].line, *puzzle);
  }
  on_fault_(rows[0].line, "the grid that starts here has " + std::to_string(row_count) +
                              (row_count == 1 ? " row" : " rows") + "; it needs nine");
}

}  // namespace nonet::sudoku
