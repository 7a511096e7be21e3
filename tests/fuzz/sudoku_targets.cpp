#include <algorithm>

#include "reference/sudoku/check.hpp"
#include "reference/sudoku/input_error.hpp"
#include "reference/sudoku/parse.hpp"
#include "reference/sudoku/puzzle_reader.hpp"
#include "reference/sudoku/solve.hpp"
#include "reference/suite/explainer/protocol.hpp"
#include "tests/fuzz/targets.hpp"

namespace nonet::fuzz {
namespace {

void require_plain(const sudoku::InputError& error) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  require(std::ranges::all_of(std::string_view(error.what()), is_plain), "an error is ASCII");
}

// What a file of puzzles holds, when it arrives `piece` bytes at a time.
std::string read_puzzles(std::string_view bytes, std::size_t piece) {
  std::string told;
  sudoku::PuzzleReader reader(
      [&](std::int64_t line, const sudoku::Grid& puzzle) {
        const sudoku::Solved solved = sudoku::solve(puzzle);
        require(solved == sudoku::solve(puzzle, sudoku::propagators().front()), "the paths agree");
        require(solved.solutions == sudoku::Solutions::none || sudoku::is_valid(solved.grid),
                "a solution is valid");
        told += std::to_string(line) + sudoku::format_line(puzzle);
      },
      [&](std::int64_t line, const std::string& what) {
        require_plain(sudoku::InputError(what));
        told += std::to_string(line) + what;
      });
  try {
    for (std::size_t at = 0; at < bytes.size(); at += piece) reader.feed(bytes.substr(at, piece));
    reader.finish();
  } catch (const sudoku::InputError& error) {
    require_plain(error);
  }
  return told;
}

}  // namespace

void sudoku_puzzles(std::string_view bytes) {
  require(read_puzzles(bytes, 7) == read_puzzles(bytes, 4096),
          "the size of a piece changes nothing");
}

void sudoku_grid(std::string_view bytes) {
  for (const auto parse : {sudoku::parse_pasted, sudoku::parse_strict}) {
    sudoku::Grid grid{};
    try {
      grid = parse(bytes);
    } catch (const sudoku::InputError& error) {
      require_plain(error);
      continue;
    }
    const std::string text = sudoku::format_grid(grid);
    require(sudoku::parse_strict(text) == grid && sudoku::parse_pasted(text) == grid,
            "a grid reads back unchanged");
    require(parse != sudoku::parse_strict || text == bytes, "the strict form has one spelling");
  }
}

void explainer_request(std::string_view bytes) {
  try {
    const std::string reply = suite::answer_request(bytes);
    require(reply.starts_with('{') && reply.find('\n') == reply.size() - 1, "a reply is one line");
  } catch (const sudoku::InputError& error) {
    require_plain(error);
  }
}

}  // namespace nonet::fuzz
