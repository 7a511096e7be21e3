#pragma once

#include "judge/course/grades/class_results.hpp"

// One student's grade, explained.
namespace nonet::course {

// For staff: when the work was handed in, and what else affects the grade, as sentences.
Words circumstances(const ClassResults& grades, size_t index);

// The result as its student may see it: a message that is meant for staff is replaced.
grading::Result for_student(const ClassResults& grades, size_t index);

// For the student. It has no decision's reason, since that may name a classmate.
std::string feedback_text(const ClassResults& grades, size_t index);

// For staff.
std::string student_text(const ClassResults& grades, size_t index, const report::Style& style);
std::string student_json(const ClassResults& grades, size_t index);

// The keys that a course adds to a submission in results.json.
void add_breakdown(Json& json, const ClassResults& grades, size_t index);

}  // namespace nonet::course
