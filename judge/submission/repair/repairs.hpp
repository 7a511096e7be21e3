#pragma once

#include "judge/source/referenced_names.hpp"
#include "judge/submission/model/submission.hpp"

namespace nonet::submission {

// What was found in an upload. An archive's files are named as if it were a folder: hw.zip/main.c.
struct CollectedFiles {
  struct File {
    std::string name;
    std::string text;
    bool was_utf16 = false;
  };

  std::vector<File> files;
  Words others;
  Words junk;
  Words archives;  // each after those inside it
  Words repairs;

  const File* find(std::string_view name) const;
};

// Gives the files the names and places that their author meant, and records each change.
Submission repair(CollectedFiles collected, bool from_canvas);

}  // namespace nonet::submission
