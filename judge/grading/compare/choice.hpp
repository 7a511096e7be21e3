#pragma once

#include "judge/base/text/text.hpp"

namespace nonet::grading {

// The one of `choices`, such as YES and NO, that an output gives as its answer: a view of the word
// as it was written, in any letter case. A word that is stated as the answer wins over one in a
// prompt or in the middle of a sentence. Nothing, if no answer is given, if two different ones
// are, or if it is negated.
std::optional<std::string_view> read_choice(std::string_view output, const Words& choices);

}  // namespace nonet::grading
