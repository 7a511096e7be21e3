#pragma once

#include "judge/course/review/review.hpp"

namespace nonet::course {

// Writes every report of the folder from the grades, and removes those that are out of date. A
// shard gets just results.json and grades.csv.
//
// If the reports were up to date and only one student's grade has changed, `only` is their index.
// Another student's files are then written only if their page shows something of that change.
void publish(CourseStore& store, const ClassResults& grades, const std::vector<ReviewItem>& items,
             std::optional<size_t> only = std::nullopt);

}  // namespace nonet::course
