#pragma once

#include <optional>

#include "judge/base/assets.hpp"
#include "judge/base/formats/json.hpp"

// What every HTML page is made with, whether it is written to a file or served.
namespace nonet::page {

// The one set of page styles.
std::string_view style_sheet();

// A file of `assets`, or else one that every site has: static/style.css, the login page and others.
// Nothing if neither has it.
std::optional<std::string_view> find_asset(const Assets& assets, const std::string& name);

// Fills in the Mustache template NAME.html of `assets`; the others there are its partials, by the
// same names. {{value}} is escaped, and bytes that are not UTF-8 become U+FFFD. False, null, 0, ""
// and [] are false.
std::string render(const Assets& assets, std::string_view name, const Json& values);

}  // namespace nonet::page
