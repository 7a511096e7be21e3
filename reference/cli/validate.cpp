#include "reference/cli/validate.hpp"

#include "reference/cli/options.hpp"
#include "reference/cli/streams.hpp"
#include "reference/sudoku/input_error.hpp"

namespace nonet::sudoku::cli {

Subcommand add_validate(CLI::App& app) {
  CLI::App* parser =
      app.add_subcommand("validate", "Is standard input exactly in the assignment's format?");
  parser->footer(
      "The format is nine lines of nine digits from 1 to 9, with one space between digits\n"
      "and a line feed after every line. The grid need not be a valid Sudoku.\n"
      "Exit status: 0 if it is in the format; 1, naming the first difference, if not.\n\n"
      "Example:\n  nonet-sudoku validate < grid.txt");
  return {parser, [chosen = add_variant_option(*parser)] {
            const suite::Variant variant = chosen();
            try {
              variant.validate(read_input(grid_input_limit_mib));
              return exit_done;
            } catch (const InputError& error) {
              report_error(error.what());
              return exit_rejected;
            }
          }};
}

}  // namespace nonet::sudoku::cli
