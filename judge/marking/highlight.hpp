#pragma once

#include "judge/base/text/text.hpp"

namespace nonet::marking {

// Each line of a source file as HTML, with its keywords, strings, numbers and comments in spans.
// `text` is UTF-8 with Unix line ends. In comments and strings, each of the `hidden` words is
// replaced, in any letter case.
Words highlighted_lines(const std::string& file_name, std::string_view text, const Words& hidden);

// `text` with "[name]" in place of each of those words.
std::string without_names(std::string text, const Words& hidden);

}  // namespace nonet::marking
