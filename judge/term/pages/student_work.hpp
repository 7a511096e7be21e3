#pragma once

#include "judge/course/grades/class_results.hpp"
#include "judge/term/model/rules.hpp"
#include "judge/term/service.hpp"

namespace nonet::term {

// One student's part of one assignment. Reading it costs the same in a class of any size.
struct StudentWork {
  // `days_spent` are the free days that they have used on earlier assignments.
  StudentWork(TermService& service, Assignment& of, const std::string& student, int days_spent);

  StudentRules rules() const { return {assignment.config, released, entry, hand_ins}; }
  bool is_dropped() const;
  int free_days_used() const;

  // The final grade; nothing if there is no work that counts, or it is still being graded.
  std::optional<course::ClassResults> grade() const;

  // What the student may see of one of their hand-ins before the release; nothing if it has no
  // current result.
  std::optional<grading::Result> visible_result(const course::StoredSubmission& version) const;

  Assignment& assignment;
  std::optional<Instant> released;
  course::StudentRecord entry;
  size_t hand_ins = 0;
  course::Lateness lateness;
};

// For every assignment, in order of deadline.
std::vector<StudentWork> work_in_term(TermService& service, const std::string& student);

// The same for one assignment. It reads the earlier ones only if they share free days with it.
StudentWork work_on(TermService& service, Assignment& assignment, const std::string& student);

}  // namespace nonet::term
