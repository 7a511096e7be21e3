#pragma once

#include "judge/source/edits/declarations.hpp"

namespace nonet::source {

// The fixes for mistakes that beginners make again and again: a variable with no first value, a sum
// that overflows, a division that rounds down, == on Java's strings, and the like.
void add_idiom_edits(EditList& list, const std::vector<Declaration>& declarations);

}  // namespace nonet::source
