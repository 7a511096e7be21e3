#pragma once

#include "judge/course/grades/class_results.hpp"
#include "judge/lms/gradebook/gradebook.hpp"

namespace nonet::course {

// Whom to leave out of a gradebook.
struct Skipped {
  bool held = false;
  bool unmarked = false;
};

// Puts the grades in a request for a gradebook; `store` and `grades` must outlive it. Throws
// InputError if anyone has no grade or lacks a mark, unless they are to be left out.
void add_grades(lms::GradebookRequest& request, CourseStore& store, const ClassResults& grades,
                Skipped skipped);

// A line for each graded student whose time is given but can't be used, with the reason. Students
// with the same reason share a line, and a long list is cut short.
Words time_faults(const ClassResults& grades);

// Throws InputError if there are such students, since their late work would count as on time.
void require_readable_times(const ClassResults& grades);

}  // namespace nonet::course
