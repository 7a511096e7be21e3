#include "reference/cli/steps.hpp"

#include "reference/cli/puzzle_file.hpp"
#include "reference/cli/streams.hpp"
#include "reference/walkthrough/html.hpp"
#include "reference/walkthrough/json.hpp"
#include "reference/walkthrough/text.hpp"
#include "reference/walkthrough/walkthrough.hpp"

namespace nonet::sudoku::cli {
namespace {

struct StepsOptions {
  bool json = false;
  bool html = false;
  bool every_grid = false;
};

int print_steps(const std::string& file, const StepsOptions& options) {
  bool page_is_open = false;
  const int status = answer_puzzles(file, [&](std::int64_t line, const Grid& puzzle) {
    const walkthrough::Walkthrough walk = walkthrough::walk_through(line, puzzle);
    if (options.json) return as_json(walk);
    if (!options.html) return as_text(walk, options.every_grid);
    return (std::exchange(page_is_open, true) ? "" : walkthrough::page_start()) +
           as_page_section(walk);
  });
  if (page_is_open) write_output(walkthrough::page_end());
  return status;
}

}  // namespace

Subcommand add_steps(CLI::App& app) {
  CLI::App* parser = app.add_subcommand(
      "steps", "Solve each puzzle as a person does, and give each step's reason");
  const auto file = add_file_argument(*parser);
  auto options = std::make_shared<StepsOptions>();
  CLI::Option* json = parser->add_flag("--json", options->json, "A line of JSON for each puzzle");
  CLI::Option* html =
      parser->add_flag("--html", options->html, "A web page to step through")->excludes(json);
  parser->add_flag("--every-grid", options->every_grid, "Draw the grid for singles too")
      ->excludes(json)
      ->excludes(html);
  parser->footer(
      "It takes the simplest technique that makes progress, says so if none does, and never\n"
      "guesses. Exit status: 0, or 2 if a puzzle was malformed.\n\n"
      "Example:\n  nonet-sudoku steps puzzle.txt --html > steps.html");
  return {parser, [file, options] { return print_steps(*file, *options); }};
}

}  // namespace nonet::sudoku::cli
