#pragma once

#include "judge/course/grades/class_results.hpp"

// How a grade came about, in words that both staff and the student may read.
namespace nonet::course {

struct StepText {
  std::string points;  // "40", then "-10" or "+5"
  std::string what;
};

// The steps of the arithmetic. A deduction that was cut short at 0 says so.
std::vector<StepText> step_texts(const ClassResults& grades, size_t index);

// When the work was handed in and when it was due, with any extension; or empty.
std::string times_text(const ClassResults& grades, size_t index);

// The same, but only if the work came after its deadline or the deadline was extended.
std::string times_for_student(const ClassResults& grades, size_t index);

}  // namespace nonet::course
