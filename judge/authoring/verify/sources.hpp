#pragma once

#include "judge/authoring/verify/verify.hpp"

// How `verify` checks the sources that a problem adds to each submission.
namespace nonet::authoring {

// Reports each mistake in them as a fault. Returns the languages in which they could be checked
// only in part, because the reference is not in that language.
std::vector<const language::Language*> check_sources(grading::JudgeContext& context,
                                                     const ProblemSpec& spec, Verification& report);

// Warns of each of those languages in which none of the problem's programs is accepted.
void warn_of_unchecked_sources(const std::vector<const language::Language*>& languages,
                               Verification& report);

}  // namespace nonet::authoring
