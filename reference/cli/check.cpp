#include "reference/cli/check.hpp"

#include "reference/cli/options.hpp"
#include "reference/cli/streams.hpp"

namespace nonet::sudoku::cli {

Subcommand add_check(CLI::App& app) {
  CLI::App* parser =
      app.add_subcommand("check", "Print YES if the grid on standard input is valid, else NO");
  parser->footer(
      "Blank lines, extra spaces, commas, | and ---+--- rules are ignored.\n"
      "Exit status: 0 for either answer; 2 if the input is not 81 digits from 1 to 9.\n\n"
      "Example:\n  nonet-sudoku check < grid.txt");
  return {parser, [chosen = add_variant_option(*parser)] {
            const suite::Variant variant = chosen();
            write_output(variant.right_output(variant.read(read_input(grid_input_limit_mib))));
            return exit_done;
          }};
}

}  // namespace nonet::sudoku::cli
