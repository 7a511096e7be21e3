#pragma once

#include "judge/authoring/cases.hpp"

namespace nonet::authoring {

struct GeneratedGroup {
  std::string name;
  fs::path file;
  size_t cases = 0;
  size_t duplicates = 0;  // dropped
};

// Rewrites the file of each generated group. Nothing is replaced unless every generator,
// the validator and the reference succeed.
std::vector<GeneratedGroup> generate(grading::JudgeContext& context, const fs::path& problem_file,
                                     std::uint64_t seed);

}  // namespace nonet::authoring
