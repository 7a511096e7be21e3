#pragma once

#include "judge/course/review/review.hpp"

namespace nonet::course {

// report/index.html, which links to report.css, report.js and students/.
std::string overview_page(const ClassResults& grades, const std::vector<ReviewItem>& items);

}  // namespace nonet::course
