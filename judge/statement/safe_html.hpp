#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace nonet::statement {

// The address of a picture, or else the HTML to show in its place.
struct PictureLink {
  std::string address;
  std::string marker;
};

// Keeps the tags for text, lists, tables, links, pictures and MathML, with a few of their
// attributes. Every other tag is shown as text. Each tag that it opens, it also closes.
std::string safe_html(std::string_view html,
                      const std::function<PictureLink(const std::string& link)>& picture_of);

}  // namespace nonet::statement
