#pragma once

#include "judge/course/store/course_store.hpp"
#include "judge/grading/execution/prepared_problem.hpp"
#include "judge/statement/statement.hpp"
#include "judge/term/model/config.hpp"

namespace nonet::term {

// An assignment's problem, ready to be shown and graded.
struct AssignedProblem {
  // Throws InputError if it is faulty.
  AssignedProblem(grading::JudgeContext& context, const AssignmentConfig& config);
  AssignedProblem(const AssignedProblem&) = delete;

  problem::Problem model;
  grading::PreparedProblem quick;     // gives the grade
  grading::PreparedProblem thorough;  // looks for findings too
  std::string title;
  std::string fingerprint;  // as in course::GradingSetup
  statement::Statement statement;
  std::string samples_html;
  std::vector<NamedBlob> downloads;  // the kit, the attachments, and perhaps the statement
  Words warnings;                    // for staff
};

// What each assignment's folder is told of the term.
struct TermSetup {
  std::string roster;  // as CSV
  Words assignments;
  std::string languages_file;
};

// An assignment of a running term, and its output folder. Threads may share it.
class Assignment {
 public:
  // Makes the folder, or brings its setup up to date. Throws InputError.
  Assignment(grading::JudgeContext& judge, AssignmentConfig chosen, const fs::path& term_folder,
             const TermSetup& term);

  std::shared_ptr<const AssignedProblem> problem() const;

  // Reads the problem again from its files, and returns whether its results can differ. If the
  // files are faulty it throws InputError, and keeps what it had.
  bool reload();

  void set_roster(const std::string& csv);

  grading::JudgeContext& context;
  const AssignmentConfig config;
  const fs::path folder;

 private:
  void describe(course::GradingSetup& setup, const AssignedProblem& problem) const;
  course::CourseStore open_store(const TermSetup& term);
  void change_setup(const std::function<void(course::GradingSetup&)>& change);

  mutable std::mutex mutex_;
  std::shared_ptr<const AssignedProblem> problem_;

 public:
  bool has_new_setup = false;  // since the server last ran
  course::CourseStore writer;
  course::CourseStore reader;  // so that no page waits for the disk behind a write
};

}  // namespace nonet::term
