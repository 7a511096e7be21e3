#pragma once

#include "judge/authoring/cases.hpp"
#include "judge/grading/result.hpp"

namespace nonet::authoring {

struct Disagreement {
  std::uint64_t seed = 0;
  Case found;  // with the reference's answer
  grading::FailedCase details;
};

struct StressReport {
  size_t cases_run = 0;
  Duration elapsed{};
  std::optional<Disagreement> disagreement;
};

// Runs a program on each generator's cases for `first_seed`, then the next seed, and so on, until
// it fails one or `budget` is spent. The same first seed finds the same case. A format error that
// the problem allows is no failure.
StressReport stress(grading::JudgeContext& context, const Problem& problem,
                    const submission::Upload& upload, std::uint64_t first_seed, Duration budget);

}  // namespace nonet::authoring
