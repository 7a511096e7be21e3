#include "judge/input/alphabet.hpp"

#include <unicode/unistr.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::input {

Words read_letters(const yaml::Node& node) {
  constexpr size_t letter_limit = 1000;
  if (!node.is_scalar())
    node.fail(R"(write the letters as one text, in quotes if it has signs: a-z or "()[]")");
  std::u32string written;
  for (std::string_view rest = node.text(); !rest.empty();)
    written += take_character(rest).value_or(U'?');
  if (written.size() == 4 && written.substr(1, 2) == U"..")
    node.fail("a range of letters has a dash; write it as a-z");
  Words letters;
  for (size_t at = 0; at < written.size(); ++at) {
    const char32_t first = written[at];
    if (at + 2 < written.size() && written[at + 1] == U'-') at += 2;
    if (written[at] < first || first < U' ' ||
        letters.size() + written[at] - first > letter_limit) {
      node.fail(
          "write up to 1,000 printable letters, each range from its lowest, as in a-zA-Z; "
          "put a dash last to allow a dash");
    }
    for (char32_t code = first; code <= written[at]; ++code) {
      std::string letter;
      icu::UnicodeString(static_cast<UChar32>(code)).toUTF8String(letter);
      if (!contains(letters, letter)) letters.push_back(std::move(letter));
    }
  }
  if (std::erase(letters, " ") > 0 && !letters.empty()) letters.emplace_back(" ");
  if (letters.empty()) node.fail("there is no letter here; write some, such as a-z");
  return letters;
}

Words read_choices(const yaml::Node& list) {
  Words choices = list.texts();
  const auto is_word = [](const std::string& word) {
    return !word.empty() && std::ranges::none_of(word, is_blank);
  };
  if (choices.empty() || !std::ranges::all_of(choices, is_word))
    list.fail("write a choice of single words, such as [add, remove]");
  const auto is_range = [](const std::string& word) {
    const auto [low, high] = cut(word, "..");
    return !low.empty() && is_digit(low.back()) && !high.empty();
  };
  if (std::ranges::any_of(choices, is_range))
    list.fail("a list is a choice of words; for a range, leave the brackets out");
  return choices;
}

}  // namespace nonet::input
