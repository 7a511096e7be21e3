#pragma once

#include "judge/course/policy/policy.hpp"
#include "judge/course/store/course_store.hpp"
#include "judge/grading/execution/prepared_problem.hpp"

// Fills in how a folder is graded.
namespace nonet::course {

// What a command names. A setting that is not named stays as the folder remembers it.
struct RuleFiles {
  std::string policy;
  std::string roster;
  std::string encoding;
};

// Reads the policy and the roster into `setup`. One that is not named is read afresh if its file is
// still there. Throws InputError.
Policy load_policy_and_roster(GradingSetup& setup, const RuleFiles& named);

// A roster as it was saved, perhaps as a workbook, as text that lms::enrol reads.
std::string roster_as_csv(const std::string& bytes, const std::string& name,
                          const std::string& encoding);

// The files that change the table of languages. `named` is the value of --languages, which the
// folder then remembers. Throws InputError if the remembered file is gone, since right programs
// could fail without it.
std::vector<fs::path> load_language_files(GradingSetup& setup, const std::string& named);

// A path that works from any folder. The name of a bundled problem stays as it is.
std::string absolute_location(const std::string& path);

// Fills in what `setup` says about the problem. `languages` already have the policy's flags.
void describe_problem(GradingSetup& setup, const grading::PreparedProblem& prepared,
                      const language::Languages& languages);

}  // namespace nonet::course
