#pragma once

#include "reference/suite/explainer/counterexamples.hpp"
#include "reference/suite/explainer/explain.hpp"

// Bugs that a Model can't describe, for a program that accepts invalid grids.
namespace nonet::suite {

// Its answer depends only on which kinds of unit are right, and one right kind makes up for
// another.
std::optional<Finding> explain_joined_by_or(const Observations& observations,
                                            CounterexampleMaker& maker);

// Its answers are exactly those of one of total_tests(), in some kinds of unit.
std::optional<Finding> explain_other_total(const Observations& observations,
                                           CounterexampleMaker& maker);

// The same observations without the few answers that keep a common weak test from fitting, as a
// second and rarer bug would give. Nothing if no such test comes close.
std::optional<Observations> without_exceptions(const Observations& observations);

}  // namespace nonet::suite
