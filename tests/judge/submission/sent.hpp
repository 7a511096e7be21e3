#pragma once

#include "judge/base/text/text.hpp"
#include "judge/lms/download/uploads.hpp"
#include "judge/submission/unpack/read.hpp"
#include "tests/judge/archive/made.hpp"
#include "tests/judge/support.hpp"

namespace nonet::test {

using Members = std::vector<Member>;

inline submission::Submission sent(const Members& members) {
  std::vector<NamedBlob> files;
  for (const Member& member : members) files.push_back({member.name, Blob(member.contents)});
  return submission::of_files("ada", files);
}

// "grid.h=text main.c=text", or why it is held.
inline std::string files_of(const submission::Submission& work) {
  std::vector<std::string> files;
  for (const NamedBlob& file : work.files) files.push_back(file.name + "=" + file.contents.text());
  return !work.held ? join(files, " ") : "HELD " + for_staff(*work.held);
}

}  // namespace nonet::test
