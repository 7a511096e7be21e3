#include "reference/cli/solve.hpp"

#include "reference/cli/puzzle_file.hpp"
#include "reference/sudoku/solve.hpp"

namespace nonet::sudoku::cli {

Subcommand add_solve(CLI::App& app) {
  CLI::App* parser =
      app.add_subcommand("solve", "Print a line for each puzzle: its solution, none or multiple");
  const auto file = add_file_argument(*parser);
  auto portable = std::make_shared<bool>(false);
  parser->add_flag("--portable", *portable, "Do not use AVX2 or AVX-512; the answers are the same");
  parser->footer(
      "A malformed puzzle is reported with its line, on standard error; the rest are solved.\n"
      "Exit status: 0, or 2 if a puzzle was malformed.\n\n"
      "Example:\n  nonet-sudoku solve puzzles.txt");
  return {parser, [file, portable] {
            const Propagator& propagator = *portable ? propagators().front() : propagators().back();
            return answer_puzzles(*file, [&](std::int64_t /*line*/, const Grid& puzzle) {
              const auto [solutions, grid] = solve(puzzle, propagator);
              return (solutions == Solutions::one ? format_line(grid)
                                                  : std::string(solutions_name(solutions))) +
                     '\n';
            });
          }};
}

}  // namespace nonet::sudoku::cli
