#pragma once

#include "judge/cli/command.hpp"

namespace nonet::cli {
Subcommand add_gen(CLI::App& app);
}
