#pragma once

#include "judge/cli/command.hpp"

namespace nonet::cli {
Subcommand add_mark(CLI::App& app);
}
