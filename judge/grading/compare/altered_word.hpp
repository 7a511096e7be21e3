#pragma once

#include "judge/base/text/text.hpp"

namespace nonet::grading {

// Whether the text around a word makes it another answer, as in "not prime", "non-prime", "A+",
// "minus 7" and "0x7". `before` and `after` are that text, up to the answer's other words.
bool is_altered(std::string_view before, std::string_view word, std::string_view after);

}  // namespace nonet::grading
