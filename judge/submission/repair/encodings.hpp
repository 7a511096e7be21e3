#pragma once

#include "judge/submission/model/submission.hpp"

namespace nonet::submission {

// Converts the sources and the file names that are not UTF-8, and records each change. Data files
// keep their bytes. If a source is not in that encoding either, the work is held. Without an
// encoding, it changes nothing.
void convert_to_utf8(Submission& work, const std::string& encoding);

// What needs an encoding, for a warning. Each thing is named as "ada/main.py".
struct LegacyText {
  Words sources;
  Words archives;

  void add(const Submission& work);
  void warn() const;
};

}  // namespace nonet::submission
