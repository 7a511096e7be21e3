#pragma once

#include "judge/course/review/review.hpp"

namespace nonet::course {

// Values for the templates "result", and also "grade" and "comments". The second takes the final
// result, as staff or the student may see it.
Json result_values(const grading::Result& result);
Json grade_values(const ClassResults& grades, size_t index, const grading::Result& result);

// report/students/ID.html, for staff.
std::string student_page(const ClassResults& grades, size_t index,
                         const std::vector<NamedBlob>& files,
                         const std::vector<const ReviewItem*>& items);

// All that this page shows of the rest of the class, as a text to compare.
std::string class_context(const ClassResults& grades, size_t index,
                          const std::vector<const ReviewItem*>& items);

// feedback/ID.html, for the student. It needs no other file.
std::string feedback_page(const ClassResults& grades, size_t index);

}  // namespace nonet::course
