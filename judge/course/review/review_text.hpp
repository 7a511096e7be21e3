#pragma once

#include "judge/course/review/review.hpp"

namespace nonet::course {

std::string code_of(ReviewItem::Kind kind);     // "unfair-zero"
std::string heading_of(ReviewItem::Kind kind);  // "Zeros that may be unfair"

// "ada (Ada Quill), bo and 3 more"
std::string subject_of(const ReviewItem& item, const ClassResults& grades);

std::string review_text(const std::vector<ReviewItem>& items, const ClassResults& grades,
                        const report::Style& style);
std::string review_json(const std::vector<ReviewItem>& items, const ClassResults& grades);

}  // namespace nonet::course
