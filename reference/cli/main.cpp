#include <exception>
#include <vector>

#include "reference/cli/cases.hpp"
#include "reference/cli/check.hpp"
#include "reference/cli/coverage.hpp"
#include "reference/cli/explain.hpp"
#include "reference/cli/generate.hpp"
#include "reference/cli/play.hpp"
#include "reference/cli/solve.hpp"
#include "reference/cli/steps.hpp"
#include "reference/cli/streams.hpp"
#include "reference/cli/validate.hpp"
#include "reference/sudoku/input_error.hpp"

namespace nonet::sudoku::cli {
namespace {

// The judge runs `check` and `validate` once for each case, so they skip setting up the other
// commands.
std::vector<Subcommand> add_commands(CLI::App& app, std::string_view first_argument) {
  if (first_argument == "check") return {add_check(app)};
  if (first_argument == "validate") return {add_validate(app)};
  return {add_check(app), add_validate(app), add_cases(app),    add_coverage(app), add_explain(app),
          add_solve(app), add_steps(app),    add_generate(app), add_play(app)};
}

int dispatch(int argc, char** argv) {
  CLI::App app("The Sudoku reference: check, test, solve, explain, generate and play",
               "nonet-sudoku");
  app.set_version_flag("--version", "nonet-sudoku " NONET_VERSION);
  app.require_subcommand(0, 1);
  const std::vector<Subcommand> commands = add_commands(app, argc > 1 ? argv[1] : "");
  app.footer("Example:\n  nonet-sudoku check < grid.txt");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_done : exit_bad_input;
  }
  for (const Subcommand& command : commands) {
    if (command.parser->parsed()) return command.run();
  }
  throw InputError("name a command; nonet-sudoku --help lists them");
}

}  // namespace
}  // namespace nonet::sudoku::cli

int main(int argc, char** argv) {
  using namespace nonet::sudoku;
  try {
    return cli::dispatch(argc, argv);
  } catch (const InputError& error) {
    cli::report_error(error.what());
    return cli::exit_bad_input;
  } catch (const std::exception& error) {
    cli::report_error(error.what());
    return cli::exit_our_fault;
  }
}
