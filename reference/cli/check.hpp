#pragma once

#include "reference/cli/commands.hpp"

namespace nonet::sudoku::cli {
Subcommand add_check(CLI::App& app);
}
