#pragma once

#include "judge/source/code_files.hpp"

namespace nonet::source {

struct BannedNames {
  Words functions;
  Words headers;  // or modules
};

// Each use of something that is banned, as "main.c:12 uses qsort".
Words banned_uses(const Code& code, const BannedNames& bans);

}  // namespace nonet::source
