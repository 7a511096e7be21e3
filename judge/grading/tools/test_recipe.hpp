#pragma once

#include "judge/language/recipe.hpp"
#include "judge/problem/model/target.hpp"

// Puts a submission and the teacher's unit tests together.
namespace nonet::grading {

const language::Language& language_of_tests(const problem::TestSuite& suite,
                                            const language::Languages& languages);

// Takes out the student's own tests, the files that would change how the framework runs, and the
// sources of other languages. The work is held if no source is left.
void keep_tested_sources(submission::Submission& work, const problem::TestSuite& suite,
                         const language::Languages& languages);

// `staff_files` names those of the work's files that the problem added.
language::Recipe recipe_with_tests(submission::Submission work, const problem::TestSuite& suite,
                                   const language::Languages& languages, Words staff_files);

}  // namespace nonet::grading
