#include "judge/lms/roster/names.hpp"

#include "judge/base/text/unicode.hpp"

namespace nonet::lms {
namespace {

constexpr size_t name_limit = 200;

}  // namespace

Words name_words(std::string_view name) {
  Words words(1);
  for (const char c : folded(clip(name, name_limit))) {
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

std::string joined_name(std::string_view name) { return join(name_words(name), ""); }

Words joined_orders(std::string_view name) {
  Words words = name_words(name);
  Words orders;
  for (size_t turn = 0; turn < std::min<size_t>(words.size(), 8); ++turn) {
    if (std::string order = join(words, ""); !contains(orders, order)) orders.push_back(order);
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return orders;
}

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
