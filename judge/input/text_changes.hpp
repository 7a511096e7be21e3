#pragma once

#include "judge/input/random.hpp"
#include "judge/input/shrink.hpp"

// New inputs from old ones, for a problem that has no description of its input. They may not be
// valid. Where a word or a line is added or removed, a number that seems to count them is changed.
namespace nonet::input {

// `text` with a few small changes. With `keeps_shape`, it only has its own words in other places.
std::string changed_text(std::string_view text, Random& random, bool keeps_shape = false);

void offer_simpler_texts(std::string_view text, const CandidateListener& listener);

}  // namespace nonet::input
