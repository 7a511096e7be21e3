#pragma once

#include "judge/base/text/time.hpp"
#include "judge/sandbox/box.hpp"

namespace nonet::course {

// A student's git repository. Git runs only in a box, on a copy of the commits and the branches.
// The student's settings and hooks are never copied. Everything throws InputError, with a remedy,
// if git is missing or the repository can't be read.
class GitHistory {
 public:
  struct Entry {
    std::string hash;
    Instant time;  // when it was committed, as the student's machine said
  };

  GitHistory(sandbox::Sandbox& sandbox, const fs::path& dot_git);

  // The commits of the branch that is checked out, the last first.
  std::vector<Entry> commits();

  // A commit's files, as a tar.
  Blob files_of(const std::string& hash);

 private:
  Blob run_git(const Words& arguments);

  fs::path git_;
  sandbox::Box box_;
};

}  // namespace nonet::course
