#pragma once

#include "judge/course/policy/policy.hpp"
#include "judge/course/store/records.hpp"

namespace nonet::course {

struct Lateness {
  std::optional<Instant> handed_in;
  std::optional<Instant> due;
  Duration by{};
  bool is_late = false;
  bool is_unknown = false;  // a penalty may be due, but the time of handing in is unknown
  std::string fault;        // if it is unknown although the work has a time: why, and the remedy
  int free_days = 0;        // that were spent on it
};

// The course's deadline, or the student's own if it was extended.
std::optional<Instant> due_of(const std::vector<Decision>& decisions, const Policy& policy);

Lateness lateness_of(const StudentRecord& entry, const Policy& policy);

// The first moment at which a commit is too late to be graded. Nothing if the last commit is
// graded.
std::optional<Instant> commit_cutoff(const std::vector<Decision>& decisions, const Policy& policy);

// The days that have begun since the deadline. It is 0 if the grade was set by hand.
int days_late(const StudentRecord& entry, const Policy& policy);
// How many of those `days` are free, for a student who has `spent` some already.
int free_days_for(int days, const LateRule& rule, int spent);

// In points.
double late_penalty(const Lateness& lateness, const LateRule& rule, double max_score);

std::string lateness_text(Duration by);  // "2 days 3 h"

}  // namespace nonet::course
