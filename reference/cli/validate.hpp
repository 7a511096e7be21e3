#pragma once

#include "reference/cli/commands.hpp"

namespace nonet::sudoku::cli {
Subcommand add_validate(CLI::App& app);
}
