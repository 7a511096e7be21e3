#pragma once

#include "judge/course/store/course_store.hpp"

// A small file, written after all the reports, that says what they were made from. It is how the
// next command knows that a killed one left the reports behind the store.
namespace nonet::course {

struct ReportStamp {
  std::string contents;  // as `current_contents` gave it; empty while reports are being written
  Words pages;  // for each student, a hash of what their page shows of the rest of the class
};

// A hash of the store and of the main reports, as they are now.
std::string current_contents(CourseStore& store);

// Nothing if the folder has no stamp, as one from release 1.
std::optional<ReportStamp> read_stamp(const fs::path& folder);
void write_stamp(const fs::path& folder, const ReportStamp& stamp);

}  // namespace nonet::course
