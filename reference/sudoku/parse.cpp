#include "reference/sudoku/parse.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/text.hpp"

namespace nonet::sudoku {
namespace {

struct PastedLine {
  int number;
  std::vector<std::uint8_t> digits;
};

std::string place(int line, std::size_t offset) {
  return "line " + std::to_string(line) + ", character " + std::to_string(offset + 1) + ": ";
}

std::uint8_t parse_number(std::u32string_view word, int line, std::size_t offset) {
  if (word.size() == 1 && word[0] >= '1' && word[0] <= '9') return word[0] - '0';
  const std::string where = place(line, offset);
  const std::u32string_view digits = word.substr(word[0] == '-' ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of(U"0123456789") != std::u32string_view::npos) {
    throw InputError(where + quote(word) + " is not a whole number; write a digit from 1 to 9");
  }
  throw InputError(where + quote(word) +
                   " is not a digit from 1 to 9; fill every cell, with spaces between the cells");
}

PastedLine parse_numbers(std::u32string_view text, int number) {
  PastedLine line{number, {}};
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = start;
    while (end < text.size() && !is_separator(text[end])) ++end;
    if (end > start) {
      line.digits.push_back(parse_number(text.substr(start, end - start), number, start));
    }
    start = end + 1;
  }
  return line;
}

// The lines that hold numbers.
std::vector<PastedLine> parse_lines(std::u32string_view text) {
  std::vector<PastedLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::u32string_view line = text.substr(0, text.find_first_of(U"\r\n\u2028\u2029"));
    if (!is_rule(line)) lines.push_back(parse_numbers(line, number));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with(U"\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

void check_counts(const std::vector<PastedLine>& lines) {
  const std::string remedy = "; a grid is nine rows of nine numbers";
  if (lines.empty()) throw InputError("line 1: the input holds no numbers" + remedy);
  const auto has_equal_share = [&](const PastedLine& line) {
    return line.digits.size() * lines.size() == cell_count;
  };
  if (std::all_of(lines.begin(), lines.end(), has_equal_share)) return;

  const auto error = [&](const PastedLine& line, const std::string& what) {
    return InputError("line " + std::to_string(line.number) + ": " + what + remedy);
  };
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const std::size_t count = lines[row].digits.size();
    if (row == side) throw error(lines[row], "there are numbers after row 9");
    if (count != side) {
      throw error(lines[row], "row " + std::to_string(row + 1) + " has " + std::to_string(count) +
                                  (count == 1 ? " number" : " numbers"));
    }
  }
  throw error(lines.back(), "the grid ends after row " + std::to_string(lines.size()));
}

std::string describe_byte(std::string_view bytes, std::size_t offset) {
  if (offset >= bytes.size()) return "the end of the input";
  switch (bytes[offset]) {
    case '\n': return "the end of the line";
    case '\r': return "a carriage return (save the file with Unix line ends)";
    case '\t': return "a tab";
    case ' ': return "a space";
    default: return quote(decode_text(bytes.substr(offset, 4)).substr(0, 1));
  }
}

}  // namespace

Grid parse_pasted(std::string_view bytes) {
  const std::vector<PastedLine> lines = parse_lines(decode_text(bytes));
  check_counts(lines);
  Grid grid{};
  int cell = 0;
  for (const PastedLine& line : lines) {
    for (const std::uint8_t digit : line.digits) grid[cell++] = digit;
  }
  return grid;
}

Grid parse_strict(std::string_view bytes) {
  constexpr std::size_t line_length = 2 * side;
  const auto expected = [&](std::size_t offset, const std::string& what) {
    return InputError(place(offset / line_length + 1, offset % line_length) + "expected " + what +
                      ", found " + describe_byte(bytes, offset));
  };
  const auto at = [&](std::size_t offset) { return offset < bytes.size() ? bytes[offset] : '\0'; };

  Grid grid{};
  for (int cell = 0; cell < cell_count; ++cell) {
    const std::size_t offset = 2 * cell;
    if (at(offset) < '1' || at(offset) > '9') throw expected(offset, "a digit from 1 to 9");
    grid[cell] = at(offset) - '0';
    const bool last = column_of(cell) == side - 1;
    if (at(offset + 1) != (last ? '\n' : ' ')) {
      throw expected(offset + 1, last ? "the end of the line" : "a space");
    }
  }
  if (bytes.size() > side * line_length) throw expected(side * line_length, "the end of the input");
  return grid;
}

}  // namespace nonet::sudoku
