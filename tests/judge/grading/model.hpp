#pragma once

// Comparison, done the slow and obvious way.

#include "judge/base/text/text.hpp"
#include "judge/grading/compare/compare.hpp"

namespace nonet::test {

// Two outputs are the same in a mode if this makes the same text of both.
inline std::string canonical(std::string_view text, problem::Comparison mode) {
  if (mode == problem::Comparison::exact) return std::string(text);
  const auto trim_end = [](std::string_view part) {
    return std::string(part.substr(0, part.find_last_not_of(" \t\n\v\f\r") + 1));
  };
  std::string plain;
  for (const auto part :
       mode == problem::Comparison::tokens ? split_blanks(text) : split_lines(text)) {
    plain += trim_end(part) + "\n";
  }
  if (mode == problem::Comparison::ignore_spaces)
    std::erase_if(plain, [](char c) { return is_blank(c) && c != '\n'; });
  return trim_end(plain);
}

inline bool agrees_with_model(const Blob& a, const Blob& b) {
  using problem::Comparison;
  return std::ranges::all_of(std::array{Comparison::exact, Comparison::lines, Comparison::tokens,
                                        Comparison::ignore_spaces},
                             [&](Comparison mode) {
                               const std::string first = canonical(a.text(), mode);
                               const std::string second = canonical(b.text(), mode);
                               return grading::same_output(a, b, mode) == (first == second) &&
                                      grading::same_output(a, b, mode,
                                                           grading::LetterCase::ignored) ==
                                          (lower(first) == lower(second));
                             });
}

}  // namespace nonet::test
