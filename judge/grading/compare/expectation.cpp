#include "judge/grading/compare/expectation.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/compare.hpp"
#include "judge/problem/model/pattern.hpp"
#include "judge/problem/model/transcript.hpp"

namespace nonet::grading {
namespace {

size_t leading_spaces(std::string_view text) {
  return std::min(text.size(), text.find_first_not_of(' '));
}

// The place in `text` just after its first `count` characters that are not blank.
size_t after_marks(std::string_view text, size_t count) {
  size_t at = 0;
  for (; at < text.size() && count > 0; ++at) count -= is_blank(text[at]) ? 0 : 1;
  return at;
}

// Gives each prompt of `output` the transcript's own final spaces. The spaces that start the next
// line follow them directly, and those must all be there.
std::string with_prompt_spaces(std::string_view output, const problem::Transcript& transcript) {
  const std::string_view printed = transcript.printed;
  std::string changed;
  size_t done = 0;
  for (const size_t end : transcript.prompt_ends) {
    const std::string_view piece = printed.substr(done, end - done);
    const size_t last = piece.find_last_not_of(' ');
    if (last == std::string::npos || is_blank(piece[last])) continue;  // there is no prompt
    done = end;
    const size_t size = after_marks(output, piece.size() - std::ranges::count_if(piece, is_blank));
    changed += output.substr(0, size);
    output.remove_prefix(size);
    const size_t extra = leading_spaces(output) - leading_spaces(printed.substr(end));
    if (extra != 0 && extra != 1) continue;
    changed += piece.substr(last + 1);
    output.remove_prefix(extra);
  }
  return changed.append(output);
}

}  // namespace

bool is_expected_output(const Blob& output, const problem::Case& one,
                        const problem::CompareRules& match) {
  if (matches(output, one.expected, match)) return true;
  if (one.transcript.empty() || match.comparison == problem::Comparison::exact ||
      output.size() > searched_output_limit) {
    return false;
  }
  const problem::Transcript transcript = problem::read_transcript(one.transcript);
  // With `prompts: ignore`, a prompt's own spaces are known from a run that watches the input.
  if (one.expected.size() != transcript.printed.size())
    return matches(output, Blob(transcript.printed), match);
  return matches(Blob(with_prompt_spaces(output.text(), transcript)), Blob(transcript.printed),
                 match);
}

bool has_expected_parts(const Blob& output, const problem::Case& one,
                        const problem::CompareRules& match) {
  const problem::ExpectedParts& parts = one.expected_parts;
  if (parts.empty()) return true;
  std::string text = unix_line_ends(output.head(searched_output_limit));
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  const auto has_the_pattern = [&](const std::string& pattern) {
    return problem::has_pattern(text, pattern, match.ignores_case);
  };
  if (!std::ranges::all_of(parts.patterns, has_the_pattern)) return false;
  if (match.ignores_case) text = lower(text);
  return std::ranges::all_of(parts.texts, [&](const std::string& part) {
    return has_text(text, match.ignores_case ? lower(part) : part);
  });
}

Words parts_in_words(const problem::ExpectedParts& parts) {
  Words duties;
  for (const std::string& text : parts.texts)
    duties.push_back("print something that contains " + in_quotes(text));
  for (const std::string& pattern : parts.patterns)
    duties.push_back("print something that matches the pattern " + printable_line(pattern));
  return duties;
}

}  // namespace nonet::grading
