#pragma once

#include "judge/course/grades/class_records.hpp"
#include "judge/grading/context.hpp"

namespace nonet::course {

// Gives each upload that is a git clone the time of its last commit. If the policy says so, its
// files become those of the last commit before the student's deadline. A clone that can't be read
// keeps its files, and its receipt says why it has no time.
void read_git_clones(std::vector<submission::Upload>& uploads, const Policy& policy,
                     CourseStore& store, grading::JudgeContext& context);

// A shard knows no extensions, so it would choose another commit. Throws InputError if an extension
// took part in choosing a commit.
void require_one_commit_cutoff(const std::vector<submission::Upload>& uploads,
                               const Policy& policy);

}  // namespace nonet::course
