#pragma once

#include "judge/source/edits/declarations.hpp"

namespace nonet::source {

// Changes of one operator, constant or name. The same change is also made in several places at
// once, since people copy their mistakes.
void add_token_edits(EditList& list, const std::vector<Declaration>& declarations);

}  // namespace nonet::source
