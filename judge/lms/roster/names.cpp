#include "judge/lms/roster/names.hpp"

#include <set>

#include <unicode/normalizer2.h>

#include "judge/base/text/encoding.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::lms {
namespace {

constexpr size_t name_limit = 200;

// In lower case, with each accent as a character of its own after its letter.
std::string decomposed(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString lowered = icu::UnicodeString::fromUTF8(caseless(clip(name, name_limit)));
  std::string text;
  icu::Normalizer2::getNFDInstance(status)->normalize(lowered, status).toUTF8String(text);
  // Turkish has two letters i, which a change of case mixes up.
  text = replace_all(replace_all(std::move(text), "i\u0307", "i"), "ı", "i");
  // Vietnamese has two places for the tone: Thúy and Thuý are one name.
  for (const std::string_view tone : {"\u0300", "\u0301", "\u0303", "\u0309", "\u0323"}) {
    for (const std::string pair : {"oa", "oe", "uy"}) {
      text = replace_all(std::move(text), std::string(pair).insert(1, tone),
                         std::string(pair).append(tone));
    }
  }
  return text;
}

// Each letter with the accents that follow it.
Words letters_of(std::string_view name) {
  const std::string text = decomposed(name);
  Words letters;
  for (std::string_view rest = text; !rest.empty();) {
    const char* const start = rest.data();
    const char32_t c = take_character(rest).value_or(0);
    if (letters.empty() || c < 0x300 || c > 0x36F) letters.emplace_back();
    letters.back().append(start, rest.data());
  }
  return letters;
}

std::string without_accent(const std::string& letter) {
  std::string_view accents = letter;
  take_character(accents);
  return folded(letter.substr(0, letter.size() - accents.size()));
}

std::multiset<std::string> accented_letters(std::string_view name) {
  std::multiset<std::string> found;
  for (const std::string& letter : letters_of(name)) {
    const std::string bare = without_accent(letter);
    if (bare != letter && !bare.empty() && (is_letter(bare[0]) || (bare[0] & 0x80) != 0)) {
      found.insert(letter);
    }
  }
  return found;
}

// Words in which only letters, digits and accents are left.
Words words_of(std::string_view text) {
  Words words(1);
  for (const char c : text) {
    if (c == '\'') continue;
    if (is_letter(c) || is_digit(c) || (c & 0x80) != 0) {
      words.back() += c;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

Words rotations_of(Words words) {
  Words orders;
  for (size_t turn = 0; turn < std::min<size_t>(words.size(), 8); ++turn) {
    if (std::string order = join(words, ""); !contains(orders, order)) orders.push_back(order);
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return orders;
}

// Its words with their accents.
Words spelled_words(std::string_view name) {
  return words_of(join(mapped(letters_of(name),
                              [](const std::string& letter) {
                                const std::string bare = without_accent(letter);
                                return words_of(bare).empty() ? bare : letter;
                              }),
                       ""));
}

// In Vietnamese, a word with no accent is a name of its own: Thanh is not Thành.
bool is_vietnamese(std::string_view name) {
  const std::string text = decomposed(name);
  return std::ranges::any_of(split_blanks("\u0309 \u031B \u0323 \u0302 a\u0306 đ"),
                             [&](std::string_view sign) { return has_text(text, sign); });
}

}  // namespace

Words name_words(std::string_view name) {
  if (std::ranges::none_of(name, [](char c) { return (c & 0x80) != 0; })) {
    return words_of(lower(clip(name, name_limit)));
  }
  return words_of(join(mapped(letters_of(name), without_accent), ""));
}

std::string joined_name(std::string_view name) { return join(name_words(name), ""); }

Words joined_orders(std::string_view name) { return rotations_of(name_words(name)); }

Accents compare_accents(std::string_view one, std::string_view other) {
  const Words words = spelled_words(one);
  const Words others = spelled_words(other);
  if (contains(rotations_of(words), join(others, ""))) return Accents::same;
  std::multiset<std::string> fewer = accented_letters(one);
  std::multiset<std::string> more = accented_letters(other);
  if (fewer.size() > more.size()) std::swap(fewer, more);
  if (fewer.empty()) return Accents::left_out;
  const bool is_part = fewer.size() < more.size() && std::ranges::includes(more, fewer);
  return is_part && !is_vietnamese(one) && !is_vietnamese(other) ? Accents::left_out
                                                                 : Accents::different;
}

bool has_accents(std::string_view name) { return !accented_letters(name).empty(); }

bool could_be_same_name(std::string_view on_sheet, std::string_view in_download) {
  const Words words = name_words(on_sheet);
  const Words others = name_words(in_download);
  return words.empty() || others.empty() ||
         contains(joined_orders(on_sheet), joined_name(in_download)) ||
         std::ranges::any_of(words, [&](const std::string& word) {
           // Canvas joins a name into one word, so look inside it.
           return contains(others, word) ||
                  (others.size() == 1 && word.size() >= 3 && has_text(others[0], word));
         });
}

}  // namespace nonet::lms
