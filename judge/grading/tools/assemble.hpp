#pragma once

#include "judge/language/recipe.hpp"
#include "judge/problem/model/problem.hpp"
#include "judge/sandbox/box.hpp"

// What a problem adds to a submission, and to each of its runs.
namespace nonet::grading {

// What the problem adds to a program in that language; or null.
const problem::StaffSources* staff_sources_for(const problem::ProblemBase& problem,
                                               const std::string& language);

// Which program to make of a submission.
struct ProgramChoice {
  size_t target = 0;
  std::string entry_point;  // the file or the class to start from, if that is known
};

// The recipe for a solution, with all that the problem adds.
language::Recipe with_staff_sources(const problem::ProblemBase& problem,
                                    submission::Submission work,
                                    const language::Languages& languages,
                                    const ProgramChoice& choice = {});

// The same for a student's, which is held if the problem does not allow its language.
language::Recipe assemble(const problem::ProblemBase& problem, submission::Submission work,
                          const language::Languages& languages, const ProgramChoice& choice = {});

// The same for the problem's reference, which must be source code.
language::Recipe reference_recipe(const problem::ProblemBase& problem,
                                  const language::Languages& languages, size_t target);

// The files that a program in that language finds in its working folder.
std::vector<NamedBlob> working_files(const problem::ProblemBase& problem,
                                     const problem::CaseBase& one, const std::string& language);

// One run of a program in that language, on a Case or a CaseSpec.
sandbox::Task task_for(const problem::ProblemBase& problem, const auto& one,
                       const std::string& language) {
  sandbox::Task task{one.input, one.arguments, working_files(problem, one, language)};
  for (const auto& file : one.expected_files) task.wanted.push_back(file.name);
  if (!problem.input_file.empty()) task.files.push_back({problem.input_file, one.input});
  if (!problem.output_file.empty()) task.wanted.push_back(problem.output_file);
  return task;
}

// If the problem names an output file, makes that file the output of each run.
void take_output_files(const problem::ProblemBase& problem, std::span<sandbox::Run> runs);

// The space that any case's files take in the working folder, rounded up.
Bytes room_for_files(const problem::Problem& problem);

}  // namespace nonet::grading
