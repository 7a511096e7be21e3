#pragma once

#include "judge/course/grades/class_results.hpp"
#include "judge/lms/gradebook/gradebook.hpp"

namespace nonet::course {

// Puts the grades in a request for a gradebook; `store` and `grades` must outlive it. Throws
// InputError if anyone has no grade, unless they are to be left out.
void add_grades(lms::GradebookRequest& request, CourseStore& store, const ClassResults& grades,
                bool skip_held);

}  // namespace nonet::course
