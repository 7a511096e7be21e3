#include "judge/grading/compare/diff.hpp"

#include <span>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/compare/compare.hpp"

namespace nonet::grading {
namespace {

constexpr size_t read_limit = 1 << 20;
constexpr size_t compared_lines = 40;
constexpr size_t context_lines = 2;
constexpr size_t shown_lines = 14;
constexpr size_t shown_width = 70;

using Lines = std::span<const std::string_view>;

// Each line keeps its newline, since a missing one can be the difference.
std::vector<std::string_view> lines_with_ends(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

struct DiffLine {
  char mark;
  std::string_view text;
};

// By the longest common subsequence.
std::vector<DiffLine> align(Lines wanted, Lines given, const auto& is_same) {
  std::vector common(wanted.size() + 1, std::vector<int>(given.size() + 1));
  for (size_t w = wanted.size(); w-- > 0;) {
    for (size_t g = given.size(); g-- > 0;) {
      common[w][g] = is_same(wanted[w], given[g]) ? common[w + 1][g + 1] + 1
                                                  : std::max(common[w + 1][g], common[w][g + 1]);
    }
  }
  std::vector<DiffLine> lines;
  std::vector<DiffLine> missing;
  std::vector<DiffLine> extra;
  // A changed line stands right below the one that was expected.
  const auto end_changes = [&] {
    for (size_t at = 0; at < std::max(missing.size(), extra.size()); ++at) {
      if (at < missing.size()) lines.push_back(missing[at]);
      if (at < extra.size()) lines.push_back(extra[at]);
    }
    missing.clear();
    extra.clear();
  };
  for (size_t w = 0, g = 0; w < wanted.size() || g < given.size();) {
    if (w < wanted.size() && g < given.size() && is_same(wanted[w], given[g])) {
      end_changes();
      lines.push_back({' ', given[g++]});
      ++w;
    } else if (w < wanted.size() && g < given.size() && common[w + 1][g + 1] == common[w][g]) {
      missing.push_back({'-', wanted[w++]});
      extra.push_back({'+', given[g++]});
    } else if (g == given.size() || (w < wanted.size() && common[w + 1][g] >= common[w][g + 1])) {
      missing.push_back({'-', wanted[w++]});
    } else {
      extra.push_back({'+', given[g++]});
    }
  }
  end_changes();
  return lines;
}

// A long line is shown from the byte `from`.
std::string shown(const DiffLine& line, size_t from = 0) {
  const std::string_view rest = line.text.substr(from);
  const std::string_view part = clip(rest, shown_width);
  std::string text = show_invisibles(part);
  if (text.ends_with('\n')) text.pop_back();
  return std::string{line.mark, ' '} + (from > 0 ? "..." : "") + text +
         (part.size() < rest.size() ? "..." : "") + "\n";
}

std::string changed_line(const DiffLine& wanted, const DiffLine& given) {
  const size_t same = std::ranges::mismatch(wanted.text, given.text).in2 - given.text.begin();
  const std::string_view start = clip(given.text, same);
  const size_t from = same < shown_width - 10 ? 0 : clip(start, same - shown_width / 2).size();
  const std::string line = shown(given, from);
  const std::string other = shown(wanted, from);
  const size_t same_shown =
      std::mismatch(line.begin() + 1, line.end(), other.begin() + 1, other.end()).first -
      line.begin();
  return other + line + "?" + std::string(display_width(clip(line, same_shown)) - 1, ' ') + "^\n";
}

}  // namespace

std::string diff_of(const Blob& expected, const Blob& output, const problem::CompareRules& match) {
  const std::string expected_text = expected.head(read_limit);
  const std::string output_text = output.head(read_limit);
  auto wanted = lines_with_ends(expected_text);
  auto given = lines_with_ends(output_text);
  if (expected.size() > read_limit || output.size() > read_limit) {
    // Only whole lines that both have are compared.
    const size_t count = std::max<size_t>(std::min(wanted.size(), given.size()), 1) - 1;
    wanted.resize(count);
    given.resize(count);
  }
  const auto is_same = [&](std::string_view one, std::string_view other) {
    return one == other || matches(Blob(std::string(other)), Blob(std::string(one)), match);
  };
  const size_t first = std::ranges::mismatch(wanted, given, is_same).in1 - wanted.begin();
  const auto window = [&](Lines all) {
    return all.subspan(first, std::min(compared_lines, all.size() - first));
  };
  std::vector<DiffLine> lines = align(window(wanted), window(given), is_same);
  if (lines.empty()) return "";

  std::string text = "@ line " + std::to_string(first + 1) + "\n";
  for (size_t at = first - std::min(first, context_lines); at < first; ++at)
    text += shown({' ', given[at]});
  const auto last_change = std::find_if(lines.rbegin(), lines.rend(),
                                        [](const DiffLine& line) { return line.mark != ' '; });
  const size_t changed = lines.rend() - last_change;
  lines.resize(std::min({lines.size(), changed + context_lines, shown_lines}));
  const bool is_changed = lines.size() > 1 && lines[0].mark == '-' && lines[1].mark == '+';
  if (is_changed) text += changed_line(lines[0], lines[1]);
  for (const DiffLine& line : std::span(lines).subspan(is_changed ? 2 : 0)) text += shown(line);
  return text + (changed > shown_lines ? "@ more lines differ\n" : "");
}

}  // namespace nonet::grading
