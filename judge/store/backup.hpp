#pragma once

#include "judge/base/os/files.hpp"

namespace nonet::store {

// Copies a folder that holds Nonet's stores, even while a server writes to them. The copy has all
// that was committed when this began. It appears whole or not at all, and only its owner can read
// it. Returns the number of files. Throws InputError.
size_t back_up_folder(const fs::path& folder, const fs::path& copy);

}  // namespace nonet::store
