#pragma once

#include "judge/statement/converter.hpp"
#include "judge/statement/safe_html.hpp"

namespace nonet::statement {

// The file of the problem that a statement means by `link`, if it is a picture.
std::optional<fs::path> find_picture(const problem::ProblemInfo& problem, const std::string& link);

// With a `prefix`, it adds the picture to `served`, and links to that. Without one, the link holds
// it.
PictureLink picture_link(Converter& converter, const std::string& link, const std::string& prefix,
                         std::vector<NamedBlob>& served);

}  // namespace nonet::statement
