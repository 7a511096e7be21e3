#pragma once

#include "judge/archive/writer.hpp"
#include "judge/lms/gradebook/gradebook.hpp"

namespace nonet::lms {

// The feedback zip's entries, for Canvas or Moodle. Throws InputError.
std::vector<archive::ZipEntry> feedback_entries(submission::Lms lms,
                                                const std::vector<StudentGrade>& marks);

// The ids of those who have no entry, since the LMS could not find them or show the feedback.
Words without_feedback(submission::Lms lms, const std::vector<StudentGrade>& marks);

}  // namespace nonet::lms
