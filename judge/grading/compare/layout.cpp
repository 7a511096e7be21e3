#include "judge/grading/compare/layout.hpp"

#include <set>

namespace nonet::grading {
namespace {

using Views = std::vector<std::string_view>;

// What stands before the first word, between the words, and after the last.
Views gaps_of(std::string_view text, const Views& words) {
  Views gaps;
  const char* start = text.data();
  for (const std::string_view word : words) {
    gaps.emplace_back(start, word.data());
    start = word.data() + word.size();
  }
  gaps.emplace_back(start, text.data() + text.size());
  return gaps;
}

bool has_in_order(std::string_view text, std::string_view characters) {
  for (const char c : text) {
    if (characters.starts_with(c)) characters.remove_prefix(1);
  }
  return characters.empty();
}

std::string_view last_line_of(std::string_view gap) { return gap.substr(gap.rfind('\n') + 1); }

// A drawing, or text that is indented or lined up in columns.
bool has_shape(std::string_view expected) {
  const Views lines = split_lines(expected);
  return std::ranges::any_of(lines, [&](std::string_view line) {
    const std::string_view text = trim(line);
    return !text.empty() && (is_blank(line[0]) || has_text(text, "  ") || is_drawn_line(text));
  });
}

}  // namespace

bool is_drawn_line(std::string_view line) {
  return std::ranges::none_of(line, [](char c) { return is_letter(c) || is_digit(c); }) &&
         std::ranges::any_of(line, [](char c) { return !is_blank(c) && (c & 0x80) == 0; });
}

bool keeps_layout(std::string_view output, const Views& words, std::string_view expected,
                  problem::Comparison comparison) {
  if (comparison == problem::Comparison::tokens) return true;
  const bool is_exact = comparison == problem::Comparison::exact;
  const bool is_shaped = has_shape(expected);
  const Views given = gaps_of(output, words);
  const Views wanted = gaps_of(expected, split_blanks(expected));
  std::set<size_t> added_indentations;
  for (size_t at = 0; at + 1 < wanted.size(); ++at) {
    const auto breaks = std::ranges::count(wanted[at], '\n');
    if (at > 0 && breaks == 0) {
      if (has_text(given[at], "\n") || !has_in_order(given[at], wanted[at])) return false;
      if (is_shaped && given[at] != wanted[at]) return false;
      continue;
    }
    if (std::ranges::count(given[at], '\n') < breaks) return false;
    if (is_exact && !has_in_order(given[at], wanted[at])) return false;
    const std::string_view lead = last_line_of(given[at]);
    const std::string_view indentation = last_line_of(wanted[at]);
    if (!lead.ends_with(indentation)) return false;
    if (trim(lead).empty()) added_indentations.insert(lead.size() - indentation.size());
  }
  // Plain text may have a stray space before some of its lines. A staircase is another shape.
  if (added_indentations.size() > (is_shaped ? 1 : 2)) return false;
  const bool is_unended = !output.empty() && !output.ends_with('\n');
  return !is_exact ||
         has_in_order(std::string(given.back()) + (is_unended ? "\n" : ""), wanted.back());
}

}  // namespace nonet::grading
