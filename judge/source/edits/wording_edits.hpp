#pragma once

#include "judge/source/edits/outline.hpp"

namespace nonet::source {

struct WrongOutput {
  std::string printed;
  std::string expected;
};

// Changes the program's strings so that it would print what is expected, where they hold the words
// that differ.
void add_wording_edits(EditList& list, const WrongOutput& output);

}  // namespace nonet::source
