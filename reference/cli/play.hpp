#pragma once

#include "reference/cli/commands.hpp"

namespace nonet::sudoku::cli {
Subcommand add_play(CLI::App& app);
}
