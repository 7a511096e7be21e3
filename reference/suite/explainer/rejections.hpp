#pragma once

#include "reference/suite/explainer/counterexamples.hpp"
#include "reference/suite/explainer/explain.hpp"

namespace nonet::suite {

// For a program that rejected a valid grid: always-no, inverted or rejects-valid, or none if its
// answers look like chance. Such a program scores nothing, so its other faults can wait.
std::optional<Finding> explain_rejections(const Observations& observations,
                                          CounterexampleMaker& maker);

}  // namespace nonet::suite
