#pragma once

#include "judge/source/code_files.hpp"

namespace nonet::source {

// The same for programs that differ only in comments, spacing and names. Empty if the program is so
// short that this would mean nothing.
std::string similarity_key(const Code& code);

}  // namespace nonet::source
