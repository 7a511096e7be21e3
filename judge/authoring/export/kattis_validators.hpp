#pragma once

#include "judge/authoring/export/pack.hpp"

namespace nonet::authoring {

// Adds a package's input validator and, if the default one is not enough, its output validator.
// Returns the output validator's arguments.
Words add_kattis_validators(Pack& pack, grading::JudgeContext& context,
                            const problem::Problem& problem, bool is_legacy);

}  // namespace nonet::authoring
