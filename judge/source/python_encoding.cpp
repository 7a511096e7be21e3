#include "judge/source/python_encoding.hpp"

#include "judge/base/text/text.hpp"

namespace nonet::source {

// Python looks only at comments on the first two lines.
bool names_another_encoding(std::string_view python) {
  const auto [first, rest] = cut(python, "\n");
  return std::ranges::any_of(Words{lower(first), lower(cut(rest, "\n").first)}, [](auto& line) {
    return trim(line).starts_with('#') && !has_text(line, "utf") &&
           (has_text(line, "coding:") || has_text(line, "coding="));
  });
}

}  // namespace nonet::source
