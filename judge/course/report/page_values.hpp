#pragma once

#include <span>

#include "judge/course/review/review.hpp"

// What the templates in assets/ share.
namespace nonet::course {

std::string report_styles();
std::string_view report_script(std::string_view name);

std::string render_page(std::string_view name, const Json& values);

// The file name of a student's page, URL-encoded.
std::string page_link(const StudentRecord& entry);

const char* tone_of(grading::Verdict verdict);  // a class of the style sheet

// `named` are the students to link to, and `students` is the path from this page to their pages.
Json review_values(const ReviewItem& item, std::span<const size_t> named,
                   const ClassResults& grades, const std::string& students);

}  // namespace nonet::course
