#include "reference/cli/explain.hpp"

#include "reference/cli/options.hpp"
#include "reference/cli/streams.hpp"
#include "reference/suite/explainer/protocol.hpp"

namespace nonet::sudoku::cli {

Subcommand add_explain(CLI::App& app) {
  CLI::App* parser = app.add_subcommand(
      "explain", "Name a program's bug from its answers: JSON on standard input, JSON out");
  parser->footer(
      "The judge runs this as a problem's `explainer`. The request is\n"
      "  {\"format\": 1, \"counterexamples\": true, \"cases\": [{\"input\": \"1 3 2 ...\",\n"
      "   \"visible\": false, \"verdict\": \"WA\", \"answer\": \"YES\"}, ...]}\n\n"
      "Example:\n  nonet-sudoku explain < request.json");
  return {parser, [variant = add_variant_option(*parser)] {
            constexpr std::size_t request_limit_mib = 32;
            write_output(suite::answer_request(read_input(request_limit_mib), variant()));
            return exit_done;
          }};
}

}  // namespace nonet::sudoku::cli
