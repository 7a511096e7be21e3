#include "judge/base/text/text.hpp"

#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nonet {
namespace {

// How far `typed` is from a choice. A choice such as "limits.time" is also near to "time",
// "timelimit" and "time_limit".
size_t distance_to_choice(const std::string& typed, const std::string& choice) {
  const size_t whole = edit_distance(typed, choice);
  const size_t dot = choice.find('.');
  if (dot == std::string::npos) return whole;
  const std::string leaf = choice.substr(dot + 1);
  return std::min(
      {whole, edit_distance(typed, leaf) + 1, edit_distance(typed, leaf + choice.substr(0, dot))});
}

}  // namespace

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = diagonal + (c == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = lower(c);
  return lowered;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  if (!has_text(text, from)) return text;
  std::string replaced;
  size_t done = 0;
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    replaced.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return replaced.append(text, done);
}

std::pair<std::string_view, std::string_view> cut(std::string_view text, std::string_view mark) {
  const size_t at = text.find(mark);
  if (at == std::string_view::npos) return {text, {}};
  return {text.substr(0, at), text.substr(at + mark.size())};
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const auto [part, rest] = cut(text, {&separator, 1});
    if (!part.empty()) parts.push_back(part);
    text = rest;
  }
  return parts;
}

std::optional<std::int64_t> parse_whole(std::string_view text) {
  if (text.empty() || text.size() > 15 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  return std::stoll(std::string(text));
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::vector<std::string_view> split_blanks(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (text = trim(text); !text.empty(); text = trim(text.substr(tokens.back().size()))) {
    tokens.push_back(text.substr(0, std::ranges::find_if(text, is_blank) - text.begin()));
  }
  return tokens;
}

std::string join(const Words& parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string list_of(const Words& parts, std::string_view last) {
  if (parts.size() < 2) return join(parts, "");
  return join({parts.begin(), parts.end() - 1}, ", ") + " " + std::string(last) + " " +
         parts.back();
}

std::string count_of(size_t count, std::string_view noun) {
  std::string text = std::to_string(count);
  for (size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string suggest(std::string_view typed, const Words& choices) {
  const std::string word = lower(typed.substr(0, 64));
  size_t best = std::min<size_t>(3, word.size() / 3 + 1) + 1;
  std::string nearest;
  for (const std::string& choice : choices) {
    if (const size_t distance = distance_to_choice(word, lower(choice)); distance < best) {
      best = distance;
      nearest = choice;
    }
  }
  if (!nearest.empty()) return "did you mean \"" + nearest + "\"?";
  Words plain;
  for (const std::string& choice : choices) {
    if (!has_text(choice, ".")) plain.push_back(choice);
  }
  return "use " + list_of(plain.empty() ? choices : plain, "or");
}

std::string first_few(Words names) {
  constexpr size_t shown = 5;
  if (names.size() > shown + 1) {
    names[shown] = std::to_string(names.size() - shown) + " more";
    names.resize(shown + 1);
  }
  return list_of(names);
}

}  // namespace nonet
