#pragma once

#include "judge/problem/model/problem.hpp"
#include "judge/sandbox/box.hpp"

namespace nonet::statement {

// What the steps that turn one statement into HTML share.
struct Converter {
  sandbox::Sandbox& sandbox;
  const problem::ProblemBase& problem;
  Words gaps;
  bool has_examples = false;

  // Tells staff that `what` is not shown, and gives the HTML that tells the reader.
  std::string gap(const std::string& what, const std::string& remedy, std::string_view shown);

  // Runs a program of this machine in a box. Nothing if it is not installed.
  std::optional<sandbox::Run> run(Words words, const sandbox::Task& task) const;

  // What pandoc makes of `text`, with formulas as MathML. Its log is the file "log".
  std::optional<sandbox::Run> pandoc(const std::string& format, const std::string& text) const;

  // Replaces each formula that pandoc could not read with a marker.
  std::string with_bad_formulas_marked(std::string_view html);
};

// Private-use characters, which stand around the number of something that is put in later.
constexpr std::string_view mark_start = "\uE000";
constexpr std::string_view mark_end = "\uE001";

std::string mark_for(size_t number);
std::string without_marks(std::string text);

// Replaces each mark with what `text_for` gives. It also gets the text so far.
std::string with_marks_replaced(
    std::string_view text,
    const std::function<std::string(size_t number, std::string_view before)>& text_for);

}  // namespace nonet::statement
