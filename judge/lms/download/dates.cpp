#include "judge/lms/download/dates.hpp"

#include <array>
#include <map>
#include <set>

#include <fmt/format.h>
#include <unicode/dtfmtsym.h>

#include "judge/base/text/text.hpp"
#include "judge/base/text/time.hpp"

namespace nonet::lms {
namespace {

// Each month's long and short names, in the languages whose dates are read.
std::multimap<std::string, int> load_month_names() {
  std::multimap<std::string, int> names{{"mrz", 3}};  // Windows writes März in this way
  for (const char* language :
       {"en", "de", "de_AT", "fr", "es", "es_PE", "pt", "it", "nl", "sv", "da", "nb"}) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::DateFormatSymbols symbols(icu::Locale(language), status);
    for (const auto width : {icu::DateFormatSymbols::WIDE, icu::DateFormatSymbols::ABBREVIATED}) {
      int count = 0;
      const icu::UnicodeString* months =
          symbols.getMonths(count, icu::DateFormatSymbols::FORMAT, width);
      for (int at = 0; at < count; ++at) {
        std::string name;
        names.emplace(lower(months[at].toUTF8String(name)), at + 1);
      }
    }
  }
  return names;
}

// From 1. It is 0 if `word` starts the name of no month, or of two.
int month_of(const std::string& word) {
  static const std::multimap<std::string, int> names = load_month_names();
  std::set<int> months;
  for (auto at = names.lower_bound(word); at != names.end() && at->first.starts_with(word); ++at) {
    months.insert(at->second);
  }
  return word.size() >= 3 && months.size() == 1 ? *months.begin() : 0;
}

struct DateWords {
  Words numbers;
  int month = 0;     // the last that is named, since "mar." may be a Tuesday
  std::string half;  // "am" or "pm", after the numbers
};

DateWords date_words(std::string_view written) {
  std::string text = replace_all(replace_all(lower(written), "\u00A0", " "), "\u202F", " ");
  for (const auto& [from, to] :
       {std::pair("a.m", "am"), {"p.m", "pm"}, {"a. m", "am"}, {"p. m", "pm"}}) {
    text = replace_all(std::move(text), from, to);
  }
  const auto kind = [](char c) {
    return is_digit(c) ? 1 : is_letter(c) || (c & 0x80) != 0 ? 2 : 0;
  };
  DateWords words;
  for (size_t at = 0, end = 0; at < text.size(); at = end) {
    while (end < text.size() && kind(text[end]) == kind(text[at])) ++end;
    const std::string word = text.substr(at, end - at);
    if (kind(word[0]) == 1) {
      words.numbers.push_back(word);
      words.half.clear();
    } else if (word == "am" || word == "pm") {
      words.half = word;
    } else if (kind(word[0]) == 2 && month_of(word) != 0) {
      words.month = month_of(word);
    }
  }
  return words;
}

}  // namespace

std::string read_lms_time(std::string_view text) {
  if (text.size() > 100) return "";
  if (const auto exact = parse_time(text); exact && exact->zone) return std::string(trim(text));
  DateWords words = date_words(text);
  Words& numbers = words.numbers;
  if (numbers.size() < 3) return "";
  // Into the order year, month, day.
  if (words.month != 0) {
    if (numbers[0].size() != 4) std::swap(numbers[0], numbers[1]);
    numbers.insert(numbers.begin() + 1, std::to_string(words.month));
  } else if (trim(text).starts_with(numbers[0] + "." + numbers[1] + ".") && numbers[0].size() < 3) {
    std::swap(numbers[0], numbers[2]);
  }
  if (numbers.size() == 4 && numbers[3].size() >= 3 && numbers[3].size() <= 4) {
    numbers.push_back(numbers[3].substr(numbers[3].size() - 2));
    numbers[3].resize(numbers[3].size() - 2);
  }
  if (numbers.size() == 5) numbers.emplace_back("00");
  if (numbers.size() != 6) return "";
  const auto time =
      parse_time(fmt::format("{}-{}-{} {}:{}:{} {}", numbers[0], numbers[1], numbers[2], numbers[3],
                             numbers[4], numbers[5], words.half));
  return time ? format_time("%Y-%m-%d %H:%M:%S", time->in(Zone())) : "";
}

}  // namespace nonet::lms
