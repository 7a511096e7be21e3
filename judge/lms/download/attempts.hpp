#pragma once

#include <map>

#include "judge/lms/download/download.hpp"
#include "judge/lms/download/uploads.hpp"

namespace nonet::lms {

// Puts the parts of downloads together into attempts, and keeps each student's latest.
class Attempts {
 public:
  explicit Attempts(std::string encoding) : encoding_(std::move(encoding)) {}
  void add(DownloadEntries parts, const fs::path& source);
  void move_into(Uploads& found);

 private:
  struct Attempt {
    fs::path source;
    std::string label;
    DownloadEntries parts;  // in the order of their uploading
  };

  submission::Upload upload_of(Attempt attempt, size_t count) const;

  std::string encoding_;

  std::map<std::pair<std::string, Lms>, std::vector<Attempt>> by_student_;
};

// An upload whose files are read from `work` only when they are needed.
submission::Upload deferred_upload(const std::string& id, submission::RawSubmission work,
                                   const fs::path& source);

}  // namespace nonet::lms
