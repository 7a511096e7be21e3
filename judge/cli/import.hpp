#pragma once

#include "judge/cli/command.hpp"

namespace nonet::cli {
Subcommand add_import(CLI::App& app);
}
