#pragma once

#include "judge/archive/reader.hpp"

namespace nonet::archive {

// Unpacks into `folder`, which is empty. Links that stay inside it are kept, and so is execute
// permission. Throws InputError if the archive is damaged, encrypted or past a limit, or leads
// outside.
void unpack(const fs::path& file, const fs::path& folder, const ArchiveLimits& limits = {});

}  // namespace nonet::archive
