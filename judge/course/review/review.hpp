#pragma once

#include "judge/course/grades/class_results.hpp"

namespace nonet::course {

// Something that a person should look at.
struct ReviewItem {
  // In the order that they are shown.
  enum class Kind : std::uint8_t {
    class_failure,
    held,
    judge_error,
    changed,
    unmarked,
    roster,
    lateness,
    banned,
    unfair_zero,
    flaky,
    suspect_case,
    identical,
  };

  Kind kind = Kind::held;
  std::vector<size_t> entries;  // whom it is about
  std::string subject;          // if not empty, shown instead of their ids
  std::string what;
  Words commands;  // to deal with it, or to look closer
};

std::vector<ReviewItem> review(CourseStore& store, const ClassResults& grades);

}  // namespace nonet::course
