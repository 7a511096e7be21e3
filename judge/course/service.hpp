#pragma once

#include "judge/course/intake/import_work.hpp"
#include "judge/course/intake/setup.hpp"
#include "judge/course/review/review.hpp"
#include "judge/grading/grade.hpp"
#include "judge/problem/load.hpp"

// What staff do to a whole class. Commands and pages call these functions, and only present what
// they return. For one student's grade, see decision_session.hpp.
namespace nonet::course {

struct GradeRequest {
  problem::ProblemChoice problem;
  bool fail_fast = false;
  std::vector<fs::path> sources;
  std::string folder = "results";
  RuleFiles rules;
  std::string junit;  // a report to write too
  grading::JudgeSettings settings;
  std::string languages_file;
  bool no_cache = false;
  Shard shard;
};

struct GradeHooks {
  // Is told how many submissions will be graded, and gives the listener for their progress.
  std::function<grading::ProgressListener(const GradingSetup&, size_t count)> watch;
  // If set, it puts results into the store first, from other machines. `resumes` is true if the
  // last grading did not finish.
  std::function<void(CourseStore&, GradingSetup&, bool resumes, const grading::ProgressListener&)>
      grade_elsewhere;
  // Is told when every grade is stored and written, if `count` programs are still to be diagnosed.
  std::function<void(size_t count)> on_grades;
};

// A class, after its reports have been written.
struct ClassReport {
  ClassResults grades;
  std::vector<ReviewItem> to_review;
  std::string changes;  // who has gone up or down since the last report, as text
  size_t fresh_runs = 0;
};

// Stores the uploads, grades whatever is new or out of date, and writes the reports. Every check
// comes before the first change to the folder. Throws InputError.
ClassReport grade_class(const GradeRequest& request, const GradeHooks& hooks);

// Applies a new policy or roster, and runs nothing. Throws InputError.
ClassReport rescore(const fs::path& folder, const RuleFiles& rules);

// Writes the folder's reports again from its store. If only one student's grade can have changed,
// `only` is their id, and the pages of the others are left alone.
ClassReport report_class(CourseStore& store, const std::string& only = "");

}  // namespace nonet::course
