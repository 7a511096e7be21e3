#pragma once

#include "judge/source/scanner.hpp"

namespace nonet::source {

struct PunctuationError {
  size_t line = 0;
  std::string what;
};

// A bracket without its partner, or a statement without its semicolon, in a C or C++ file. It is
// for code whose headers are missing, on which a compiler's errors can't be trusted. It reports
// only what is wrong whatever the names mean, and so it misses some errors.
std::optional<PunctuationError> find_punctuation_error(std::string_view source);

}  // namespace nonet::source
