#pragma once

#include "judge/term/judging/assignment.hpp"

namespace nonet::term {

// Work as a student sent it.
struct IncomingWork {
  std::vector<NamedBlob> files;  // archives too; pasted code may be one file with no name
  Instant time;                  // when it arrived
};

// Unpacks the work. Throws Refused if it is too large or has no program in it, so that it can't
// replace work that has.
submission::Submission read_work(const Assignment& assignment, const std::string& student,
                                 std::vector<NamedBlob> files, Bytes size_limit);

// Why a person must look at stored work before it can be built; or nothing.
std::optional<Refusal> why_held(const Assignment& assignment, submission::Submission work);

}  // namespace nonet::term
