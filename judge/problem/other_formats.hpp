#pragma once

#include "judge/base/os/files.hpp"

namespace nonet::problem {

// Throws InputError, with the format's name and what to write, if the folder has the main file of a
// format that Nonet does not read. If `only` is given, just that file is looked for.
void refuse_other_format(const fs::path& folder, const fs::path& only = {});

}  // namespace nonet::problem
