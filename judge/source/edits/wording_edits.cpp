#include "judge/source/edits/wording_edits.hpp"

namespace nonet::source {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr size_t piece_limit = 300;
constexpr size_t context_pieces = 2;

// Words, numbers, and single other characters.
Pieces pieces_in(std::string_view text) {
  Pieces pieces;
  while (!text.empty()) {
    const auto is_alike = [&](char c) {
      return is_digit(text[0]) ? is_digit(c) : is_letter(c) || (c & 0x80) != 0;
    };
    pieces.push_back(text.substr(
        0, std::max<size_t>(1, std::ranges::find_if_not(text, is_alike) - text.begin())));
    text.remove_prefix(pieces.back().size());
  }
  return pieces;
}

std::string as_in_source(const Pieces& pieces, size_t start, size_t end) {
  std::string text;
  for (size_t at = start; at < std::min(end, pieces.size()); ++at) text += pieces[at];
  for (const auto& [plain, escaped] :
       {std::pair{"\\", "\\\\"}, {"\n", "\\n"}, {"\t", "\\t"}, {"\"", "\\\""}})
    text = replace_all(std::move(text), plain, escaped);
  return text;
}

// The printed pieces from `start` to `end` should be `wanted`.
struct Difference {
  size_t start = 0;
  size_t end = 0;
  std::string wanted;
};

std::vector<Difference> differences_between(const Pieces& printed, const Pieces& expected) {
  // The most that the rests of the two have in common. A space counts for less than a word.
  std::vector common(printed.size() + 1, std::vector<size_t>(expected.size() + 1));
  for (size_t p = printed.size(); p-- > 0;) {
    for (size_t e = expected.size(); e-- > 0;) {
      common[p][e] =
          std::max({common[p + 1][e], common[p][e + 1],
                    printed[p] == expected[e] ? common[p + 1][e + 1] + printed[p].size() : 0});
    }
  }
  std::vector<Difference> found;
  for (size_t p = 0, e = 0; p < printed.size() || e < expected.size();) {
    if (p < printed.size() && e < expected.size() && printed[p] == expected[e]) {
      ++p;
      ++e;
      continue;
    }
    if (found.empty() || found.back().end != p) found.push_back({p, p});
    if (e == expected.size() || (p < printed.size() && common[p + 1][e] >= common[p][e + 1])) {
      found.back().end = ++p;
    } else {
      found.back().wanted += as_in_source(expected, e, e + 1);
      ++e;
    }
  }
  return found;
}

// One replacement in each string that has the wrong words, with that many pieces around them.
std::vector<Replacement> corrections(const Outline& code, const Pieces& printed,
                                     const Difference& difference, size_t left, size_t right) {
  const std::string before =
      as_in_source(printed, difference.start - std::min(left, difference.start), difference.start);
  const std::string wrong = as_in_source(printed, difference.start, difference.end);
  const std::string whole =
      before + wrong + as_in_source(printed, difference.end, difference.end + right);
  std::vector<Replacement> found;
  for (size_t at = 1; at < code.size() && !whole.empty(); ++at) {
    if (!code.is_literal(at) || is_digit(code[at][0]) || code.is(at - 2, "scanf") ||
        !code.is_in_body(at))
      continue;
    const size_t place = code[at].find(whole, 1);
    if (place == std::string::npos || place + whole.size() == code[at].size()) continue;
    const size_t start = code.token(at).start + place + before.size();
    found.push_back({start, start + wrong.size(), difference.wanted});
  }
  return found;
}

}  // namespace

void add_wording_edits(EditList& list, const WrongOutput& output) {
  const Pieces printed = pieces_in(output.printed);
  const Pieces expected = pieces_in(output.expected);
  if (std::max(printed.size(), expected.size()) > piece_limit) return;
  const std::vector<Difference> differences = differences_between(printed, expected);
  constexpr std::array<std::pair<size_t, size_t>, 6> contexts{{{context_pieces, context_pieces},
                                                               {context_pieces, 1},
                                                               {1, context_pieces},
                                                               {context_pieces, 0},
                                                               {0, context_pieces},
                                                               {0, 0}}};
  // With less around them, the same words are also corrected in strings that this run did not
  // print.
  for (size_t first_context = 0; first_context < contexts.size(); ++first_context) {
    std::vector<Replacement> all;
    for (const Difference& difference : differences) {
      std::vector<Replacement> found;
      for (size_t at = first_context; at < contexts.size() && found.empty(); ++at)
        found =
            corrections(list.code, printed, difference, contexts[at].first, contexts[at].second);
      if (found.size() > 1 && first_context == 0) {
        for (const Replacement& one : found) list.add(EditKind::wording, {one});
      }
      for (Replacement& one : found) {
        const auto overlaps = [&](const Replacement& other) {
          return other.start <= one.end && one.start <= other.end;
        };
        if (std::ranges::none_of(all, overlaps)) all.push_back(std::move(one));
      }
    }
    list.add(EditKind::wording, all);
  }
}

}  // namespace nonet::source
