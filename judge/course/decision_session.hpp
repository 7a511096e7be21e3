#pragma once

#include "judge/course/decisions/new_marks.hpp"
#include "judge/course/service.hpp"

namespace nonet::course {

struct DecisionResult {
  Decision decision;
  ClassReport report;  // as it is after the decision
};

struct MarkingResult {
  std::vector<Decision> stored;
  size_t repeats = 0;  // marks that were there already
  Words replaced;      // a sentence for each mark that took the place of other points
  ClassReport report;
};

// Reads points such as 5 or -2.5. Throws InputError.
double signed_points_in(const std::string& typed);

// Throws InputError if it is before the course's own deadline.
Instant extended_deadline(const Policy& policy, const WrittenTime& until);

// An output folder, locked while a person decides something. Each call stores one decision and
// writes the reports again, or else throws InputError and changes nothing. A `student` is a
// submission's id, or an id or a name on the roster.
class DecisionSession {
 public:
  DecisionSession(const fs::path& folder, std::string who, std::string reason);

  DecisionResult add_points(const std::string& student, double points);
  DecisionResult set_grade(const std::string& student, double points);
  DecisionResult extend(const std::string& student, const WrittenTime& until);
  DecisionResult drop(const std::string& student);
  DecisionResult undo(size_t number);
  MarkingResult mark(const TypedMark& typed);
  MarkingResult mark_from(const fs::path& sheet, const std::string& encoding);  // all, or none

  // Grades some files of a version (0 is the latest) as the rest of the class was graded. If no
  // sandbox mode or `languages_file` is given, that of the class is used.
  DecisionResult pick(const std::string& student, const Words& files, size_t version,
                      grading::JudgeSettings settings, const std::string& languages_file);

 private:
  Decision about_id(Decision::Kind kind, const std::string& id) const;
  Decision about_student(Decision::Kind kind, const std::string& student) const;
  void require_same_problem(grading::JudgeContext& context,
                            const grading::PreparedProblem& prepared);
  MarkingResult record_marks(std::vector<Decision> marks);
  ClassReport write_reports(const std::string& only);
  DecisionResult record(Decision decision, const std::function<void()>& then = {});

  CourseStore store_;
  ClassResults grades_;
  std::string who_;
  std::string reason_;
};

}  // namespace nonet::course
