#pragma once

#include "judge/grading/result.hpp"

// The pieces that text for a terminal is made of.
namespace nonet::report {

using grading::to_text;

// Colour, or plain text.
struct Style {
  bool colour = false;

  // Colour only on a terminal, and never under NO_COLOR.
  static Style for_stream(int fd);

  std::string bold(const std::string& text) const { return paint("1", text); }
  std::string good(const std::string& text) const { return paint("32", text); }
  std::string doubtful(const std::string& text) const { return paint("33", text); }
  std::string bad(const std::string& text) const { return paint("31", text); }
  std::string verdict(grading::Verdict verdict) const;

 private:
  std::string paint(const char* code, const std::string& text) const;
};

using TableRow = Words;

// Columns two spaces apart. `alignment` has an 'l' or an 'r' for each; further ones are 'l'. Cells
// are printable already, and may be coloured.
std::string table(const std::vector<TableRow>& rows, std::string_view alignment);

std::string indented(std::string_view text, size_t spaces);

// Printable text as a paragraph, ending in a newline.
std::string wrapped(std::string_view text, size_t indent);

// A progress bar on standard error, if that is a terminal. The destructor erases it.
class ProgressBar {
 public:
  explicit ProgressBar(size_t total);
  ~ProgressBar();

  void update(size_t finished, double fraction);

 private:
  size_t total_;
  bool is_shown_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_drawn_;
};

}  // namespace nonet::report
