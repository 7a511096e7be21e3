#pragma once

#include "judge/authoring/harden/input_search.hpp"

namespace nonet::authoring {

struct CatchingInput {
  const Case* input = nullptr;
  std::set<size_t> caught;  // suspects
};

// Few of the inputs that together catch all that any of them does. It takes the one that catches
// the most that are left, and the shorter of two, and at last drops any that the others make
// needless.
std::vector<CatchingInput> fewest_that_catch_all(std::vector<CatchingInput> inputs);

// Chooses among the inputs that a search found, and shrinks them until `deadline`.
std::vector<CatchingInput> choose_inputs(const std::map<size_t, const Case*>& found,
                                         InputSearch& search, grading::Oracle& oracle,
                                         Suspects& suspects, Clock::time_point deadline);

}  // namespace nonet::authoring
