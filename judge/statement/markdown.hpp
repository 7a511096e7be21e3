#pragma once

#include "judge/statement/converter.hpp"

// Markdown with tables, HTML, and formulas between dollar signs.
namespace nonet::statement {

// It leaves out a first heading, since the page has the title. The HTML is not yet safe.
std::string markdown_as_html(Converter& converter, const std::string& markdown);

std::string markdown_as_latex(const std::string& markdown);

}  // namespace nonet::statement
