#pragma once

#include "judge/base/os/blob.hpp"
#include "judge/base/text/refusal.hpp"
#include "judge/base/text/text.hpp"
#include "judge/submission/model/receipt.hpp"

namespace nonet::submission {

// A working copy of one person's text files. The originals are never changed.
struct Submission {
  std::string id;
  std::vector<NamedBlob> files;
  Words other_files;  // names of those that are not text, or are too large
  Words repairs;
  std::optional<Refusal> held;    // why a person must look at it
  bool has_legacy_names = false;  // an archive of it has names that are not UTF-8
  std::string language;           // the id of the one that its sender chose, if any
};

// Where one person's work is. It is read only when it is needed.
struct Upload {
  std::string id;
  std::vector<fs::path> paths;  // a folder, or one or more files
  bool follow_links = true;     // true for paths that the user named, never for a student's
  Receipt receipt;
  std::function<Submission()> open;  // if set, the work comes from here and not from `paths`
  std::string encoding;              // of the names in its archives that are not UTF-8
};

constexpr Bytes source_file_limit = mebibytes(4);
constexpr Bytes submission_limit = mebibytes(16);
constexpr size_t file_count_limit = 2000;
constexpr size_t folder_depth_limit = 20;
// For all of one submission's archives together. Junk files count as entries too.
constexpr Bytes unpacked_limit = mebibytes(256);
constexpr size_t archive_entry_limit = 50'000;
constexpr size_t archive_depth_limit = 4;

}  // namespace nonet::submission
