#pragma once

#include "judge/authoring/verify/verify.hpp"

namespace nonet::authoring {

// What verify() does for a Kattis package, except for the time limit warnings.
void verify_package(grading::JudgeContext& context, const ProblemSpec& spec, Verification& report,
                    const grading::ProgressListener& on_progress);

}  // namespace nonet::authoring
