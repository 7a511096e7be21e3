#pragma once

#include "judge/course/store/records.hpp"

// An output folder holds one assignment. If another were graded into it, the old work and the old
// decisions would count for the new problem.
namespace nonet::course {

// Hashes of a few cases. By these, a problem that has no `id` is recognised in a copy of its
// folder.
Words sample_of_cases(const problem::Problem& problem);

// Throws InputError unless `next` is the assignment and the shard that the folder holds.
void require_same_assignment(const fs::path& folder, const GradingSetup& stored,
                             const GradingSetup& next);

}  // namespace nonet::course
