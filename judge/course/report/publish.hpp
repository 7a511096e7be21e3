#pragma once

#include "judge/course/review/review.hpp"

namespace nonet::course {

// Writes every report of the folder from the grades, and removes those that are out of date. If
// only one student's grade can have changed, `only` is their index, and the others' pages are not
// rewritten. A shard gets just results.json and grades.csv.
void publish(CourseStore& store, const ClassResults& grades, const std::vector<ReviewItem>& items,
             std::optional<size_t> only = std::nullopt);

}  // namespace nonet::course
