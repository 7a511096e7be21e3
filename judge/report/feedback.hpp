#pragma once

#include "judge/report/result_set.hpp"

namespace nonet::report {

// For the student.
std::string feedback(const grading::Result& result, const Style& style);

// The first lines of `text`, as `show` renders them, under a heading.
std::string excerpt(const std::string& heading, std::string_view text,
                    std::string (*show)(std::string_view));

// Parts of feedback(), for use in other reports.
std::string group_points(const grading::GroupResult& group);
std::string group_note(const grading::GroupResult& group);
std::string failures(const grading::Result& result, const Style& style);
std::string case_details(const grading::FailedCase& failure, const Style& style = {});
std::string short_message(const grading::ListedCase& one);

}  // namespace nonet::report
