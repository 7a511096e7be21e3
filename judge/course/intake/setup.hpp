#pragma once

#include "judge/course/policy/policy.hpp"
#include "judge/course/store/course_store.hpp"
#include "judge/grading/execution/prepared_problem.hpp"

// Fills in how a folder is graded.
namespace nonet::course {

// Reads the policy and the roster that are named, into `setup`. One that is not named stays as it
// was, but is read afresh if its file is still there. Throws InputError.
Policy load_policy_and_roster(GradingSetup& setup, const fs::path& policy_file,
                              const fs::path& roster_file);

// Fills in what `setup` says about the problem. `languages` already have the policy's flags.
void describe_problem(GradingSetup& setup, const grading::PreparedProblem& prepared,
                      const language::Languages& languages);

}  // namespace nonet::course
