#pragma once

#include "judge/archive/writer.hpp"
#include "judge/lms/gradebook/gradebook.hpp"

// Canvas shows feedback under the name of one of the student's own files, so the feedback must be
// the same kind of file.
namespace nonet::lms {

// The entry of the download that the feedback takes the place of. Empty if none will do.
std::string canvas_feedback_entry(const submission::Receipt& receipt);

// The name by which Canvas finds that entry again. `user` is the student's id.
std::string canvas_upload_name(const std::string& entry, const std::string& user);

std::string canvas_contents(const std::string& entry, const StudentFeedback& feedback);

}  // namespace nonet::lms
