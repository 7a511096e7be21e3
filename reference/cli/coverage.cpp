#include "reference/cli/coverage.hpp"

#include <fmt/format.h>

#include "reference/cli/options.hpp"
#include "reference/cli/streams.hpp"
#include "reference/suite/cases/coverage.hpp"

namespace nonet::sudoku::cli {
namespace {

int print_coverage(std::uint64_t seed) {
  std::string text;
  int exposed = 0;
  int harmless = 0;
  int gaps = 0;
  for (const suite::Coverage& row :
       suite::measure_coverage(suite::generate_group("duplicates", seed))) {
    text += fmt::format("{:<24}{:<15}", row.test, row.scope);
    if (row.exposed_by) {
      text += fmt::format("exposed by {}\n", *row.exposed_by);
      ++exposed;
    } else if (row.proof) {
      text += fmt::format("harmless: {}\n", suite::proof_name(*row.proof));
      ++harmless;
    } else {
      text += "NOT COVERED\n";
      ++gaps;
    }
  }
  text += fmt::format("{} exposed, {} harmless, {} not covered\n", exposed, harmless, gaps);
  write_output(text);
  return gaps == 0 ? exit_done : exit_rejected;
}

}  // namespace

Subcommand add_coverage(CLI::App& app) {
  CLI::App* parser = app.add_subcommand(
      "coverage", "For each weak test, name the case that exposes it or prove that none can");
  const auto seed = add_seed_option(*parser);
  parser->footer(
      "The cases are those of the group `duplicates`. Exit status: 1 if there is a gap.\n\n"
      "Example:\n  nonet-sudoku coverage | grep sum+product");
  return {parser, [seed] { return print_coverage(*seed); }};
}

}  // namespace nonet::sudoku::cli
