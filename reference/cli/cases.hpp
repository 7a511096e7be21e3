#pragma once

#include "reference/cli/commands.hpp"

namespace nonet::sudoku::cli {
Subcommand add_cases(CLI::App& app);
}
