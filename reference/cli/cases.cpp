#include "reference/cli/cases.hpp"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "reference/cli/options.hpp"
#include "reference/cli/streams.hpp"
#include "reference/suite/cases/inputs.hpp"

namespace nonet::sudoku::cli {
namespace {

std::string cases_as_yaml(const std::vector<suite::NamedInput>& inputs,
                          const suite::Variant& variant) {
  std::string yaml;
  for (const auto& [name, grids] : inputs) {
    yaml += "- name: " + name + "\n  input: |\n";
    std::istringstream lines(variant.input_of(grids));
    for (std::string line; std::getline(lines, line);) yaml += "    " + line + "\n";
  }
  return yaml;
}

}  // namespace

Subcommand add_cases(CLI::App& app) {
  CLI::App* parser =
      app.add_subcommand("cases", "Print one group of test inputs as a YAML list of {name, input}");
  auto group = std::make_shared<std::string>();
  parser
      ->add_option("GROUP", *group,
                   fmt::format("One of samples, {}", fmt::join(suite::group_names, ", ")))
      ->required();
  const auto seed = add_seed_option(*parser);
  parser->footer("Example:\n  nonet-sudoku cases boxes --seed 2027");
  return {parser, [group, seed, chosen = add_variant_option(*parser)] {
            const suite::Variant variant = chosen();
            write_output(cases_as_yaml(suite::inputs_of_group(*group, *seed, variant), variant));
            return exit_done;
          }};
}

}  // namespace nonet::sudoku::cli
