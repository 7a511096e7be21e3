#pragma once

#include "judge/course/grades/class_results.hpp"

namespace nonet::course {

// The students who have one bug. That is a finding's code; or, for those with no finding that names
// a cause, the cases that they fail. A student who fails other cases than anyone else is grouped by
// their verdict, and the group where it first came.
struct BugGroup {
  std::string key;   // the same in every report, so that a link to the group stays right
  std::string code;  // the finding's, or the verdict
  std::string gist;  // a sentence for staff
  std::vector<size_t> students;
  const grading::Counterexample* smallest = nullptr;  // of its students' failing inputs
};

// The largest first. They point into `grades`.
std::vector<BugGroup> bug_groups(const ClassResults& grades);

}  // namespace nonet::course
