#pragma once

#include "judge/course/store/course_store.hpp"

// The files that Nonet writes in an output folder. The store lists them, so that a user's own file
// is never removed. Names are relative to the folder.
namespace nonet::course {

// Makes `names` the list, and removes the files that are no longer on it. Call it before writing
// them, so that a killed command leaves no file that is not on the list.
void list_report_files(CourseStore& store, const std::set<std::string>& names);

// Leaves the file alone if it has these contents already. Threads may call it at the same time.
void write_report_file(const fs::path& path, std::string_view contents);

// The .part files among the reports. A running command is writing them, or a killed one left them.
std::vector<fs::path> staged_report_files(CourseStore& store);
void remove_abandoned_files(CourseStore& store);

}  // namespace nonet::course
