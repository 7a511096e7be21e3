#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Encoding and escaping for URLs, web pages and the shell.
namespace nonet {

std::string url_encode(std::string_view text);
std::string url_decode(std::string_view text);  // a stray % stays as it is

std::string base64_encode(std::string_view bytes);
std::optional<std::string> base64_decode(std::string_view text);

// For the text of an HTML or XML element, or an attribute in double quotes.
std::string escape_markup(std::string text);

// Joins the words into a POSIX shell command, with quotes where they are needed.
std::string shell_words(const std::vector<std::string>& words);

}  // namespace nonet
