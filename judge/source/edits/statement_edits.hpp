#pragma once

#include "judge/source/edits/declarations.hpp"

namespace nonet::source {

// Removes a statement, moves one into or out of a block, or changes how `if`s and loops are joined.
void add_statement_edits(EditList& list, const std::vector<Declaration>& declarations);

}  // namespace nonet::source
