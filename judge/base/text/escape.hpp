#pragma once

#include <optional>
#include <string>
#include <string_view>

// Encoding and escaping for URLs and web pages.
namespace nonet {

std::string url_encode(std::string_view text);
std::string url_decode(std::string_view text);  // a stray % stays as it is

std::string base64_encode(std::string_view bytes);
std::optional<std::string> base64_decode(std::string_view text);

// For the text of an HTML or XML element, or an attribute in double quotes.
std::string escape_markup(std::string text);

}  // namespace nonet
