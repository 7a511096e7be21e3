#pragma once

#include <string_view>

namespace nonet::source {

// Whether a Python file says that it is not UTF-8, as in "# coding: latin-1".
bool names_another_encoding(std::string_view python);

}  // namespace nonet::source
