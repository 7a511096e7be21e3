#pragma once

#include "judge/contest/judging/problems.hpp"
#include "judge/contest/store/contest_store.hpp"

namespace nonet::contest {

constexpr size_t submission_file_limit = 50;

// A submission as a team sent it.
struct IncomingSubmission {
  std::string team;
  std::string problem;
  std::string language;          // if empty, it is chosen from the file extensions
  std::vector<NamedBlob> files;  // pasted code is one file with no name
  std::string request_key;       // chosen by the client, to detect a repeated request; may be empty
  Instant time;
  std::string likely_language;  // if none is chosen, it settles what the code leaves open
};

// Refuses, with Refused, what could never be judged, so that it costs the team nothing.
CheckedSubmission check_submission(IncomingSubmission incoming, const ProblemSet& problem_set,
                                   Bytes source_limit);

// The files in a zip archive, up to the limits. Throws Refused or InputError.
std::vector<NamedBlob> unzip_sources(const std::string& bytes, Bytes source_limit);

}  // namespace nonet::contest
