#include "judge/problem/model/transcript.hpp"

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::problem {
namespace {

// The first [[ that has no backslash in front.
size_t find_typed(std::string_view line) {
  size_t at = line.find("[[");
  while (at != std::string::npos && at > 0 && line[at - 1] == '\\')
    at = line.find("[[", line.find_first_not_of('[', at));
  return at;
}

// [[1, 2], [3, 4]] is a list that a program prints, and nobody types "1, 2], [3, 4".
bool closes_too_early(std::string_view typed) {
  int depth = 0;
  return std::ranges::any_of(typed, [&](char c) {
    depth += c == '[' ? 1 : c == ']' ? -1 : 0;
    return depth < 0;
  });
}

}  // namespace

Transcript read_transcript(std::string_view text) {
  Transcript transcript;
  for (const std::string_view line : split_lines(text)) {
    const size_t start = find_typed(line);
    const std::string shown = replace_all(std::string(line.substr(0, start)), "\\[[", "[[");
    transcript.printed += shown;
    if (start == std::string::npos) {
      transcript.answers += shown + '\n';
      transcript.printed += '\n';
      continue;
    }
    const std::string_view marked = trim(line.substr(start));
    const std::string_view typed = marked.substr(2, marked.size() - 4);
    if (!marked.ends_with("]]") || closes_too_early(typed)) {
      transcript.fault = "what is typed stands between [[ and ]] at the end of its line, and " +
                         in_quotes(line) +
                         " is not like that; if the program prints [[, write \\[[";
      break;
    }
    transcript.typed.append(typed).append("\n");
    transcript.prompt_ends.push_back(transcript.printed.size());
  }
  return transcript;
}

}  // namespace nonet::problem
