#pragma once

#include "judge/course/policy/late_penalty.hpp"
#include "judge/course/policy/marks.hpp"

// From what the tests gave to the grade. Pure functions.
namespace nonet::course {

// A line of the arithmetic.
struct GradeStep {
  std::string code;  // tests, mark, comments, late, banned, set or add
  std::string what;  // fit for the student to read
  double points = 0;
  size_t decision = 0;             // the number of the decision behind it, if any
  std::optional<double> uncapped;  // the whole deduction, if it would have gone below 0
};

struct GradeBreakdown {
  std::optional<double> tests_score;
  Lateness lateness;
  std::vector<GradeStep> steps;  // they add up to the score; empty if there is none
  bool breaks_policy = false;
  Marks marks;

  bool is_adjusted() const { return !steps.empty() && steps.back().decision != 0; }
};

// What has changed since a decision in force was made, in words; or empty.
std::string changed_since(const Decision& decision, const StudentRecord& entry,
                          const GradingSetup& setup);

// Turns the tests' result into the final one, and says how.
GradeBreakdown final_grade(grading::Result& result, const StudentRecord& entry,
                           const Policy& policy, const problem::Rubric& rubric = {});

}  // namespace nonet::course
