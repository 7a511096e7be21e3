#pragma once

#include "judge/base/text/refusal.hpp"
#include "judge/term/model/config.hpp"

// When a student may hand in, and what they may see. Pure functions.
namespace nonet::term {

// An assignment, as it stands for one student.
struct StudentRules {
  const AssignmentConfig& assignment;
  std::optional<Instant> released;
  const course::StudentRecord& entry;
  size_t hand_ins = 0;

  std::optional<Refusal> why_closed(Instant time) const;

  // A student whose extension is still running must not see the hidden results yet.
  bool sees_release(Instant time) const;
};

bool has_opened(const AssignmentConfig& assignment, Instant time);

// What a student may see before the release: no score, and nothing about a hidden case.
grading::Result visible_part(const grading::Result& whole, bool with_findings);

}  // namespace nonet::term
