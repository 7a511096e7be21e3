#pragma once

#include "judge/course/store/course_store.hpp"
#include "judge/grading/grade.hpp"

namespace nonet::course {

// What must be unchanged for a stored result to be kept.
enum class Reuse {
  identical,         // everything, down to the compiler and Nonet's own build
  same_fingerprint,  // the problem; it may come from another machine
  finished,          // the same, and the result is no JE and lacks no findings
};

// The work that counts, of each student. The store must outlive the uploads.
std::vector<submission::Upload> stored_uploads(CourseStore& store);

// Grades the class again without storing anything. Returns whether every verdict and score is the
// same as the stored one.
bool gives_stored_results(CourseStore& store, grading::JudgeContext& context,
                          const grading::PreparedProblem& prepared);

// The stored work whose result is missing or out of date, ready to be graded.
class Backlog {
 public:
  Backlog(CourseStore& store, grading::JudgeContext& context,
          const grading::PreparedProblem& prepared, Reuse reuse);
  // Of one student, on one worker. `fingerprint` is that of `prepared`, as in GradingSetup.
  Backlog(CourseStore& store, grading::JudgeContext& context,
          const grading::PreparedProblem& prepared, Reuse reuse, const std::string& id,
          std::string fingerprint);

  size_t size() const { return work_.size(); }
  Words ids() const { return mapped(work_, &StoredSubmission::id); }

  // Is called when every grade is stored, if `count` programs are still to be diagnosed.
  using GradesListener = std::function<grading::ProgressListener(size_t count)>;

  // Stores each result as it finishes, and again with its findings. Returns how many runs did not
  // come from the cache.
  size_t grade(const grading::ProgressListener& on_progress, const GradesListener& on_grades = {});

 private:
  void add_if_out_of_date(StudentRecord entry, Reuse reuse);
  std::string key_of(const StoredSubmission& work);

  CourseStore& store_;
  grading::JudgeContext& context_;
  const grading::PreparedProblem& prepared_;
  std::string fingerprint_;
  size_t workers_ = 0;  // 0: as many as the context has jobs
  std::vector<StoredSubmission> work_;
};

}  // namespace nonet::course
