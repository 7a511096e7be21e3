#pragma once

#include "judge/submission/model/submission.hpp"

namespace nonet::grading {

// A Python test, or the teacher's Makefile, names a source by its path. So this moves the student's
// sources to where the reference has those of the same names. If each has only one source of a
// kind, the student's is renamed too, unless it is a header.
void follow_layout(submission::Submission& work, const std::vector<NamedBlob>& reference);

}  // namespace nonet::grading
