#pragma once

#include "judge/course/policy/final_grade.hpp"
#include "judge/course/store/course_store.hpp"
#include "judge/lms/roster/roster.hpp"

// Putting together each student's work, decisions and row of the roster.
namespace nonet::course {

// The bundle of a student who has handed nothing in.
inline const std::string no_work = "none";

// A student on the roster whose work does not count, because they have none or it was dropped.
struct AbsentStudent {
  size_t student = 0;               // in the enrolment
  std::optional<size_t> dropped;    // their work, among the dropped
  std::vector<Decision> decisions;  // made before any work came
};

struct ClassRecords {
  // In order of id; a missing student too, if their grade is set.
  std::vector<StudentRecord> entries;
  std::vector<StudentRecord> dropped;
  std::optional<lms::Enrolment> enrolment;
  std::vector<AbsentStudent> absent;
  std::vector<Decision> orphans;  // made for a missing student whom the roster no longer has
};

// What depends on the files or the results is not filled in.
ClassRecords read_entries(CourseStore& store);

// The same for one id, at a cost that does not grow with the class. It does not look at the roster,
// so it is for a term's folders, where a student has one id. With no work, its bundle is `no_work`.
StudentRecord read_entry(CourseStore& store, const std::string& id);

// By submission, the times that the roster gives.
using SheetTimes = std::map<std::string, std::string>;
SheetTimes sheet_times(CourseStore& store);

}  // namespace nonet::course
