#include "reference/sudoku/puzzle_line.hpp"

#include <algorithm>

#include "reference/sudoku/grid.hpp"
#include "reference/sudoku/text.hpp"

namespace nonet::sudoku {
namespace {

bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }
bool is_cell(char32_t character) { return is_digit(character) || character == '.'; }
bool is_filler(char32_t character) {
  return is_separator(character) || is_one_of(character, U"\"'!:");
}

std::u32string_view without_filler(std::u32string_view text) {
  while (!text.empty() && is_filler(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_filler(text.back())) text.remove_suffix(1);
  return text;
}

// "Grid 01" or "Puzzle 7:"
bool is_title(std::u32string_view text) {
  for (const std::u32string_view word : {U"Grid", U"grid", U"Puzzle", U"puzzle"}) {
    if (!text.starts_with(word)) continue;
    const std::u32string_view number = without_filler(text.substr(word.size()));
    return number.size() < side && std::ranges::all_of(number, is_digit);
  }
  return false;
}

// Some programs draw the corners of a border line as dots.
bool is_drawn_rule(std::u32string_view text) {
  if (text.find(U"---") == std::u32string_view::npos) return is_rule(text);
  return std::ranges::all_of(text, [](char32_t character) {
    return is_filler(character) || is_one_of(character, U"-+*.");
  });
}

// Collections put names, ratings and solutions on a puzzle's line. Only the first long run of cells
// can be the puzzle: if that is mistyped, the solution after it must not be taken instead.
std::string first_long_run(std::u32string_view text) {
  while (!text.empty()) {
    const std::u32string_view word(text.begin(), std::ranges::find_if(text, is_filler));
    if (std::ranges::count_if(word, is_cell) > cell_count / 2) {
      return std::ranges::all_of(word, is_cell) ? std::string(word.begin(), word.end()) : "";
    }
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return {};
}

}  // namespace

PuzzleLine read_puzzle_line(std::u32string_view text) {
  using Shape = PuzzleLine::Shape;
  text = text.substr(0, std::min(text.find('#'), text.find(U"//")));
  const std::u32string_view core = without_filler(text);
  if (core.empty() || is_title(core)) return {Shape::gap};
  if (is_drawn_rule(core)) return {Shape::rule};
  if (std::string run = first_long_run(core); run.size() == cell_count) {
    return {Shape::puzzle, std::move(run)};
  }

  PuzzleLine line;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_cell(text[at])) {
      line.cells += static_cast<char>(text[at]);
    } else if (text[at] == U'\u2026') {  // an editor's "correction" of three dots
      line.cells += "...";
    } else if (!is_filler(text[at]) && line.fault.empty()) {
      line.fault = "character " + std::to_string(at + 1) + " is " + quote(text.substr(at, 1)) +
                   "; write 1 to 9, or . or 0 for an empty cell, and start a comment with #";
    }
  }
  const std::size_t count = line.cells.size();
  const bool is_prose = !line.fault.empty() && 2 * count < core.size() && count < side - 2;
  const bool is_about_nine = count > side / 2 && count <= 2 * side;
  line.shape = is_about_nine && !is_prose ? Shape::row : Shape::puzzle;
  if (line.fault.empty() && count != side && count != cell_count) {
    line.fault = "there " + (count == 1 ? "is 1 cell" : "are " + std::to_string(count) + " cells") +
                 "; a puzzle is one line of 81 or nine lines of 9, with . or 0 for an empty cell";
  }
  return line;
}

}  // namespace nonet::sudoku
