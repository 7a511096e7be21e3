#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {

// A problem with the tests of a GitHub Classroom assignment. `source` is its autograding.json, or
// its repository. `reference` is a right solution's file or folder, and may be empty. The pack's
// notes name all that is not carried over. Throws InputError if nothing is.
Pack import_classroom(const fs::path& source, const fs::path& reference);

}  // namespace nonet::authoring
