#pragma once

#include "judge/course/service.hpp"

namespace nonet::course {

struct DecisionResult {
  Decision decision;
  ClassReport report;  // as it is after the decision
};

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

  // Grades some files of a version (0 is the latest) as the rest of the class was graded. If no
  // sandbox mode or `languages_file` is given, that of the class is used.
  DecisionResult pick(const std::string& student, const Words& files, size_t version,
                      grading::JudgeSettings settings, const std::string& languages_file);

 private:
  Decision about_id(Decision::Kind kind, const std::string& id) const;
  Decision about_student(Decision::Kind kind, const std::string& student) const;
  void require_same_problem(grading::JudgeContext& context,
                            const grading::PreparedProblem& prepared);
  DecisionResult record(Decision decision, const std::function<void()>& then = {});

  CourseStore store_;
  ClassResults grades_;
  std::string who_;
  std::string reason_;
};

}  // namespace nonet::course
