#include "judge/source/place.hpp"

#include <charconv>

#include <fmt/format.h>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::source {
namespace {

// The number after "NAME:", where one of `marks` or nothing stands before NAME; or 0.
size_t line_number_after(std::string_view line, const std::string& name, std::string_view marks) {
  const size_t at = line.find(name + ":");
  if (at == std::string::npos || (at > 0 && !contains(marks, line[at - 1]))) return 0;
  size_t number = 0;
  std::from_chars(line.begin() + at + name.size() + 1, line.end(), number);
  return number;
}

}  // namespace

std::string Place::in_words() const {
  return printable_line(fmt::format("{}:{} (`{}`)", file, line, text));
}

std::optional<Place> place_at(const std::string& file, std::string_view text, size_t line) {
  const auto lines = split_lines(text);
  if (line == 0 || line > lines.size()) return std::nullopt;
  return Place{file, line, replace_all(std::string(clip(trim(lines[line - 1]), 120)), "\t", " ")};
}

std::optional<Place> first_place_in(std::string_view report, std::vector<NamedBlob> files) {
  // Longest name first, since "grid.c" would also match "lib/grid.c".
  std::ranges::stable_sort(files, std::greater(),
                           [](const auto& file) { return file.name.size(); });
  for (const std::string_view line : split_lines(report)) {
    if (has_text(line, "libsanitizer")) continue;
    for (const NamedBlob& file : files) {
      size_t number = line_number_after(line, file.name, "/ (");
      if (number == 0) number = line_number_after(line, fs::path(file.name).filename(), " (");
      if (number == 0) continue;
      if (auto place = place_at(file.name, file.contents.text(), number)) return place;
    }
  }
  return std::nullopt;
}

}  // namespace nonet::source
