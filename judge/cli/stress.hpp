#pragma once

#include "judge/cli/command.hpp"

namespace nonet::cli {
Subcommand add_stress(CLI::App& app);
}
