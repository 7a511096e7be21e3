#pragma once

#include <string>

// The regular expressions of `expected_regex`. They are RE2's, so a search takes linear time.
// ^ and $ match at the start and the end of each line.
namespace nonet::problem {

// What is wrong with it; or "".
std::string pattern_fault(const std::string& pattern);

bool has_pattern(std::string_view text, const std::string& pattern, bool ignores_case);

}  // namespace nonet::problem
