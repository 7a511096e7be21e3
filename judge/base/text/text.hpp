#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

using Words = std::vector<std::string>;

constexpr bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

// A list with one value for each item: mapped(files, &NamedBlob::name) gives the files' names.
template <class Range, class Function>
auto mapped(const Range& items, Function value_of) {
  std::vector<std::decay_t<std::invoke_result_t<Function, decltype(*items.begin())>>> values;
  values.reserve(items.size());
  for (const auto& item : items) values.push_back(std::invoke(value_of, item));
  return values;
}

// Up to `count` of the items, at even distances, in their order.
template <class Item>
std::vector<Item> spread(const std::vector<Item>& items, size_t count) {
  if (items.size() <= count) return items;
  std::vector<Item> chosen;
  for (size_t step = 0; step < count; ++step) chosen.push_back(items[step * items.size() / count]);
  return chosen;
}

// Adds those of `more` that `all` does not have yet.
inline void add_new(Words& all, const Words& more) {
  for (const std::string& word : more) {
    if (!contains(all, word)) all.push_back(word);
  }
}

inline bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string lower(std::string_view text);  // ASCII letters only
std::string_view trim(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);

// What comes before and after the first `mark`; all of it comes before, if there is none.
std::pair<std::string_view, std::string_view> cut(std::string_view text, std::string_view mark);
std::vector<std::string_view> split(std::string_view text, char separator);  // no empty parts

// A whole number of up to 15 digits, with no sign.
std::optional<std::int64_t> parse_whole(std::string_view text);

// The views point into `text`. A final newline does not start another line.
std::vector<std::string_view> split_lines(std::string_view text);
std::vector<std::string_view> split_blanks(std::string_view text);

std::string join(const Words& parts, std::string_view separator);
std::string list_of(const Words& parts, std::string_view last = "and");
// Like list_of, but shortens a long list: "a, b, c, d, e and 7 more".
std::string first_few(Words names);
std::string count_of(size_t count, std::string_view noun);  // "1 case", "1,248 cases"

// How many bytes must be added, removed or changed to turn one into the other.
size_t edit_distance(std::string_view a, std::string_view b);

// The remedy for an unknown word: `did you mean "x"?` if a choice is close, or else the choices.
std::string suggest(std::string_view typed, const Words& choices);

}  // namespace nonet
