#pragma once

#include "judge/course/review/review.hpp"

namespace nonet::course {

// The files of report/, without the students' pages: index.html, and the styles and scripts.
std::vector<NamedBlob> overview_files(const ClassResults& grades,
                                      const std::vector<ReviewItem>& items);

}  // namespace nonet::course
