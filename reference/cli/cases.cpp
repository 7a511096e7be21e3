#include "reference/cli/cases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reference/cli/options.hpp"
#include "reference/cli/streams.hpp"
#include "reference/suite/cases/groups.hpp"

namespace nonet::sudoku::cli {
namespace {

std::string cases_as_yaml(const std::vector<suite::Case>& cases) {
  constexpr std::size_t line_length = 2 * side;
  std::string yaml;
  for (const suite::Case& item : cases) {
    yaml += "- name: " + item.name + "\n  input: |\n";
    const std::string grid = format_grid(item.grid);
    for (int row = 0; row < side; ++row) {
      yaml.append("    ").append(grid, row * line_length, line_length);
    }
  }
  return yaml;
}

}  // namespace

Subcommand add_cases(CLI::App& app) {
  CLI::App* parser =
      app.add_subcommand("cases", "Print one group of test inputs as a YAML list of {name, input}");
  auto group = std::make_shared<std::string>();
  parser->add_option("GROUP", *group, fmt::format("One of {}", fmt::join(suite::group_names, ", ")))
      ->required();
  const auto seed = add_seed_option(*parser);
  parser->footer("Example:\n  nonet-sudoku cases boxes --seed 2027");
  return {parser, [group, seed] {
            write_output(cases_as_yaml(suite::generate_group(*group, *seed)));
            return exit_done;
          }};
}

}  // namespace nonet::sudoku::cli
