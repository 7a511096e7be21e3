#pragma once

#include <span>

#include "reference/sudoku/generate.hpp"
#include "reference/techniques/board/step.hpp"

// The techniques in order of difficulty, and solving and grading with them.
namespace nonet::techniques {

// A puzzle's level is that of the hardest technique it needs, and `extreme` if none is enough.
enum class Level : std::uint8_t { easy, medium, hard, expert, extreme };
inline constexpr std::array<std::string_view, 5> level_names = {"easy", "medium", "hard", "expert",
                                                                "extreme"};
constexpr std::string_view level_name(Level level) { return level_names[static_cast<int>(level)]; }

struct Technique {
  std::string_view name;   // "naked-pair"
  std::string_view title;  // "Naked pair"
  Level level;
  Found (*find)(const Board& board);
};

// Simplest first.
std::span<const Technique> techniques_in_order();

// The simplest step that makes progress, among the techniques up to a level. The board must have a
// solution.
Found next_step(const Board& board, Level ceiling = Level::expert);

// Steps from a puzzle until it is full or no technique applies.
struct Path {
  std::vector<Step> steps;
  bool solved = false;
  const Technique* hardest = nullptr;  // if there are steps

  Level level() const;
};

// The puzzle must have a solution.
Path find_path(const sudoku::Grid& puzzle, Level ceiling = Level::expert);

// A puzzle with one solution, of exactly that level.
sudoku::Grid random_puzzle_at(Level level, sudoku::Random& random, sudoku::Symmetry symmetry);

}  // namespace nonet::techniques
