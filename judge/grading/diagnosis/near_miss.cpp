#include "judge/grading/diagnosis/near_miss.hpp"

namespace nonet::grading {
namespace {

std::string without_blanks(std::string text) {
  std::erase_if(text, is_blank);
  return text;
}

// Takes each line of the input off the end of a line of `expected` that has a prompt before it.
// Gives nothing unless they are all there, in order.
std::optional<std::string> without_echo(std::string_view expected, std::string_view input) {
  const auto typed = split_lines(input);
  size_t next = 0;
  std::string rest;
  for (std::string_view line : split_lines(expected)) {
    line = trim(line);
    if (next < typed.size() && line != trim(typed[next]) && line.ends_with(trim(typed[next])))
      line.remove_suffix(trim(typed[next++]).size());
    rest += line;
  }
  if (next == 0 || next < typed.size()) return std::nullopt;
  return rest;
}

bool has_prompt_mark(std::string_view text) { return text.find_first_of(":?>") != text.npos; }

}  // namespace

std::optional<Finding> explain_near_miss(const problem::Problem& problem,
                                         const CaseResults& cases) {
  if (problem.interactor || !problem.checkers.empty()) return std::nullopt;
  for (size_t index = 0; index < cases.size(); ++index) {
    const problem::Case& one = problem.cases[index];
    if (!cases[index] || passes(cases[index]->verdict) || problem.groups[one.group].advisory)
      continue;
    const CaseResult& result = *cases[index];
    const std::string printed = without_blanks(result.output);
    if (result.verdict != Verdict::wa || result.format_errors != 0 || !result.file.empty() ||
        printed.empty() || !one.expected_parts.empty() ||
        std::max({result.output.size(), one.expected.size(), one.input.size()}) >= excerpt_limit) {
      break;
    }
    const std::string expected = one.expected.text();
    if (printed == without_blanks(expected)) {
      return Finding{
          "spacing",
          "Your program prints the right characters, but not the right spaces or line "
          "breaks. Check the space at the end of each prompt, the spaces at the start of "
          "each line, and where each line ends."};
    }
    const auto unechoed = without_echo(expected, one.input.text());
    if (unechoed && has_prompt_mark(printed) && printed == without_blanks(*unechoed)) {
      return Finding{
          "typed-input",
          "The expected output repeats the input after each prompt, and your program "
          "does not. The rest is right. A terminal shows what is typed, but a program "
          "does not print it. Unless the task asks you to print it, tell the staff: this "
          "case should be written as a transcript."};
    }
    break;
  }
  return std::nullopt;
}

}  // namespace nonet::grading
