#pragma once

#include "judge/base/fields.hpp"
#include "judge/base/os/blob.hpp"

namespace nonet::source {

// A line of a source file.
struct Place {
  std::string file;
  size_t line = 0;
  std::string text;  // the start of that line

  std::string in_words() const;  // "main.c:2 (`a[i] = 1;`)"

  static void json_fields(auto& self, auto field) {
    field("file", self.file);
    field("line", self.line);
    field("text", self.text);
  }
};

// Nothing if the text has no such line.
std::optional<Place> place_at(const std::string& file, std::string_view text, size_t line);

// The first "FILE:LINE" in a report that lies in one of `files`. A report may leave out the
// folders.
std::optional<Place> first_place_in(std::string_view report, std::vector<NamedBlob> files);

}  // namespace nonet::source
