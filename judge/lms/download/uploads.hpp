#pragma once

#include "judge/submission/model/submission.hpp"

namespace nonet::lms {

struct Uploads {
  std::vector<submission::Upload> uploads;  // in order of id; no two ids are the same
  Words ignored;                            // junk files, and the LMS's own files
  Words notes;                              // what the user should be told of how they were read
  Words legacy_archives;                    // classes' archives with names that are not UTF-8
  Words legacy_names;                       // entries on disk whose names are not UTF-8
};

struct FindOptions {
  // How the site names a submission. It may also have {any}.
  std::string brightspace_pattern = "{id}-{number} - {name} - {time}";
  std::string encoding;  // of the names that are not UTF-8
};

// Each source is one submission's file, an LMS's download, or a folder or an archive with a
// submission in each entry. Of a student's attempts, in all the sources, the latest is taken. An
// entry that is one of `ours` (Nonet's own inputs and outputs) is skipped. Throws InputError if a
// source is missing or damaged, or there is no work.
Uploads find_uploads(const std::vector<fs::path>& sources, const std::vector<fs::path>& ours,
                     const FindOptions& options = {});

}  // namespace nonet::lms
