#pragma once

#include "judge/course/store/course_store.hpp"

namespace nonet::course {

// Another --encoding gives the same download other ids. This drops the stored work whose id is only
// in `before`, so that nobody is in the class twice. Throws InputError, and changes nothing, if a
// person has made a decision about such work.
void drop_misread_ids(CourseStore& store, const Words& before, const Words& after);

}  // namespace nonet::course
