#pragma once

#include "judge/course/grades/class_records.hpp"

// Free late days are a bank that several assignments share. So a grade in one folder can depend on
// the folders that it is linked with.
namespace nonet::course {

// Fills in each entry's `days_spent`, from the linked folders whose deadlines come earlier. If that
// can't be known, it fills in `days_fault`.
void count_spent_days(CourseStore& store, std::vector<StudentRecord>& entries);

// Links each folder that has free days with the other such folders. Older links stay, while their
// folders are there. Throws InputError.
void link_folders(const std::vector<fs::path>& folders);

}  // namespace nonet::course
