#pragma once

#include "judge/source/place.hpp"
#include "judge/source/scanner.hpp"

// Small changes to a program. They turn a right program into a wrong one, to test a problem's
// cases, and a wrong one into a right one, to find its bug.
namespace nonet::source {

struct Replacement {
  size_t start = 0;  // in the file's bytes
  size_t end = 0;
  std::string text;

  bool operator==(const Replacement&) const = default;
};

// In the order in which they are tried on a wrong program: the likeliest first.
enum class EditKind : std::uint8_t {
  first_value,  // int sum; becomes int sum = 0;
  wording,      // of a text that is printed
  comparison,
  logic,
  idiom,  // a well-known mistake of one language
  constant,
  arithmetic,
  control,  // if becomes else if, break becomes continue
  removal,
  offset,  // n becomes n - 1
  movement,
  variable,  // another one in its place
  pair,      // two of these at once
};

struct Edit {
  EditKind kind = EditKind::comparison;
  std::string file;
  std::vector<Replacement> replacements;  // they do not overlap; the first one gives its line
};

// The bytes from `start` to `end` of `text`, with those of the replacements that lie there.
std::string with_replacements(std::string_view text, std::vector<Replacement> replacements,
                              size_t start = 0, size_t end = std::string::npos);

std::vector<NamedBlob> with_edit(std::vector<NamedBlob> files, const Edit& edit);

// `text` is that of the file.
Place place_of(const Edit& edit, std::string_view text);
std::vector<size_t> lines_of(const Edit& edit, std::string_view text);  // ascending

// "Change line 7 to `if (a <= b)`."
std::string edit_in_words(const Edit& edit, std::string_view text);

// "`a < b` becomes `a <= b`", for its first replacement.
std::string edit_in_short(const Edit& edit, std::string_view text);

}  // namespace nonet::source
