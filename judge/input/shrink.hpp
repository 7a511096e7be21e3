#pragma once

#include "judge/input/description.hpp"

namespace nonet::input {

// Is offered simpler inputs one by one, and returns true to stop. It calls the function only if it
// wants that input, since making one takes time. An empty input is none.
using CandidateListener = std::function<bool(const std::function<std::string()>&)>;

// The shortest and simplest input that `still_fails`, found from `text` with at most `try_limit`
// calls. With a description that `text` fits, only valid inputs are tried. Without one,
// `still_fails` must refuse those that are not valid.
std::string shrink(std::string text, const Description* description,
                   const std::function<bool(const std::string&)>& still_fails, size_t try_limit);

// The pieces to take out of a list of `size` items, as a start and a length, the longest first.
std::vector<std::pair<size_t, size_t>> pieces_of(size_t size);

// Numbers to try in place of `number`, from `simplest` towards it.
std::vector<std::int64_t> simpler_numbers(std::int64_t number, std::int64_t simplest);

}  // namespace nonet::input
