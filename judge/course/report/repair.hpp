#pragma once

#include "judge/course/store/course_store.hpp"

namespace nonet::course {

// Finishes the work of a command that was killed: writes the reports again if they are behind the
// store, and removes its .part files. It does nothing while another command is changing the folder.
// If it can't write, it only warns.
void repair_reports(CourseStore& store);

// The same with no message. It returns whether it wrote them, and throws if it can't.
bool update_reports(CourseStore& store);

}  // namespace nonet::course
