#pragma once

#include "judge/problem/model/problem.hpp"

namespace nonet::grading {

// A line with no letters or digits, such as a row of stars.
bool is_drawn_line(std::string_view line);

// Whether an output has all of the expected spaces and line breaks, each in its place, as far as
// `comparison` counts them. More may be added, unless that changes the shape of a drawing or a
// table. `words` are views into `output`, one for each word of `expected`. A final newline is
// taken as given.
bool keeps_layout(std::string_view output, const std::vector<std::string_view>& words,
                  std::string_view expected, problem::Comparison comparison);

}  // namespace nonet::grading
