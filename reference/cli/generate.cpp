#include "reference/cli/generate.hpp"

#include "reference/cli/options.hpp"
#include "reference/cli/streams.hpp"
#include "reference/techniques/levels.hpp"

namespace nonet::sudoku::cli {

Subcommand add_generate(CLI::App& app) {
  CLI::App* parser =
      app.add_subcommand("generate", "Print puzzles with exactly one solution, one a line");
  const auto count = add_number_option(*parser, "--count", 1, "How many (default 1)");
  const auto level = add_choice_option(*parser, "--level", techniques::level_names,
                                       "By the hardest technique needed (default: any)");
  const auto symmetry = add_choice_option(*parser, "--symmetry", symmetry_names, "Of the givens");
  const auto seed = add_number_option(*parser, "--seed", 0,
                                      "Same seed, same puzzles (default: new ones each time)");
  parser->footer(
      "Levels: easy needs only singles; medium, locked candidates or subsets; hard, fish or\n"
      "wings; expert, 3D Medusa or almost-locked sets; extreme, more than `steps` knows.\n\n"
      "Example:\n  nonet-sudoku generate --count 10 --level hard --symmetry half-turn --seed 7");
  return {parser, [=] {
            Random random(parser->count("--seed") > 0 ? *seed : fresh_seed());
            const auto pattern = static_cast<Symmetry>(symmetry->value_or(0));
            for (std::uint64_t made = 0; made < *count; ++made) {
              const Grid puzzle = *level ? random_puzzle_at(static_cast<techniques::Level>(**level),
                                                            random, pattern)
                                         : random_puzzle(random, pattern);
              write_output(format_line(puzzle) + '\n');
            }
            return exit_done;
          }};
}

}  // namespace nonet::sudoku::cli
