#pragma once

#include "judge/course/review/review.hpp"

namespace nonet::course {

// If nearly the whole class loses points in the same way, the problem is more likely to be wrong
// than the students are. The result says who fails, and how.
std::optional<ReviewItem> class_failure(const ClassResults& grades);

}  // namespace nonet::course
