#include "reference/walkthrough/walkthrough.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "reference/sudoku/check.hpp"

namespace nonet::walkthrough {
namespace {

std::string why_no_solution(const sudoku::Grid& puzzle) {
  const std::vector<sudoku::Clash> clashes = sudoku::find_clashes(puzzle);
  if (clashes.empty()) return "every way to fill it breaks a rule";
  return fmt::format("{} is given more than once in {}", clashes[0].digit,
                     sudoku::unit_name(clashes[0].unit));
}

}  // namespace

Walkthrough walk_through(std::int64_t line, const sudoku::Grid& puzzle) {
  Walkthrough walk{line, puzzle, sudoku::solve(puzzle).solutions, {}, puzzle};
  if (walk.solutions == sudoku::Solutions::none) return walk;
  walk.path = techniques::find_path(puzzle);
  for (const techniques::Step& step : walk.path.steps) {
    for (const techniques::Mark mark : step.place) walk.reached[mark.cell] = mark.digit;
  }
  return walk;
}

std::string outcome(const Walkthrough& walk) {
  if (walk.solutions == sudoku::Solutions::none) {
    return fmt::format("The puzzle has no solution: {}. Check its givens.",
                       why_no_solution(walk.puzzle));
  }
  const std::size_t count = walk.path.steps.size();
  const std::string steps = fmt::format("{} step{}", count, count == 1 ? "" : "s");
  if (walk.path.solved && count == 0) return "The grid is already solved.";
  if (walk.path.solved) {
    return fmt::format("Solved in {}, without guessing. Level: {}. Hardest technique: {}.", steps,
                       level_name(walk.path.level()), walk.path.hardest->title);
  }
  return fmt::format("No technique applies after {}, with {} cells still empty. {}", steps,
                     std::ranges::count(walk.reached, 0),
                     walk.solutions == sudoku::Solutions::multiple
                         ? "The puzzle has more than one solution, so no reasoning can finish it."
                         : "The puzzle has one solution, but it takes a harder technique or a "
                           "guess.");
}

}  // namespace nonet::walkthrough
