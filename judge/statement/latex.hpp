#pragma once

#include "judge/statement/converter.hpp"

namespace nonet::statement {

// Through pandoc, with the macros of assets/macros.tex. The HTML is not yet safe. It is empty if
// pandoc can't be used and the problem has a PDF.
std::string latex_as_html(Converter& converter, const std::string& latex);

// Puts the problem's own files in place of \input and its like. Pandoc may not read them itself.
// It also removes the parts that are not for teams, such as a "solution" environment.
std::string with_included_files(const problem::ProblemInfo& problem, std::string latex);

}  // namespace nonet::statement
