#pragma once

#include "judge/course/grades/class_results.hpp"

// The class in a few lines, for staff.
namespace nonet::course {

// "212 enrolled = 203 graded + 2 held + 7 missing". Empty if there is no roster.
std::string enrolment_sum(const ClassResults& grades);

// Sentences on the roster and on lateness.
Words class_notes(const ClassResults& grades);

// Lists the grades that changed since they were last shown, and records them as shown.
std::string take_changes(CourseStore& store, const ClassResults& grades);

// The text of results.json.
std::string class_json(const ClassResults& grades);

}  // namespace nonet::course
