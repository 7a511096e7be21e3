#pragma once

#include <string>
#include <string_view>

// The little LaTeX that statements are written in, made readable without a TeX engine. An unknown
// command is dropped, but the text in its braces is kept.
namespace nonet::statement {

std::string tex_to_markdown(std::string_view tex);

// "1 \le n \le 10^{18}" is "1 ≤ n ≤ 10¹⁸".
std::string formula_text(std::string_view formula);

}  // namespace nonet::statement
