#include "judge/lms/download/date_words.hpp"

#include <map>
#include <set>

#include <unicode/dtfmtsym.h>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::lms {
namespace {

// The names that ICU has, in the languages whose dates are read.
struct DateNames {
  std::multimap<std::string, int> months{{"mrz", 3}};  // Windows writes März in this way
  std::set<std::string> weekdays;
  std::map<std::string, bool> is_pm;

  DateNames() {
    for (const std::string_view language :
         split_blanks("en de de_AT fr es es_PE pt it nl sv da nb fi pl cs ro tr el ru uk id vi "
                      "zh zh_Hant ja ko")) {
      UErrorCode status = U_ZERO_ERROR;
      add(icu::DateFormatSymbols(icu::Locale(std::string(language).c_str()), status));
    }
  }

  static std::string plain(const icu::UnicodeString& name) {
    std::string text;
    text = folded(name.toUTF8String(text));
    std::erase_if(text, [](char c) { return c == '.' || c == ' '; });
    return text;
  }

  void add(const icu::DateFormatSymbols& symbols) {
    using Symbols = icu::DateFormatSymbols;
    int count = 0;
    for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
      for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        const icu::UnicodeString* names = symbols.getMonths(count, context, width);
        for (int at = 0; at < count; ++at) {
          const std::string name = plain(names[at]);
          if (std::ranges::none_of(name, is_digit)) months.emplace(name, at + 1);
        }
      }
      const icu::UnicodeString* names = symbols.getWeekdays(count, Symbols::FORMAT, width);
      for (int at = 0; at < count; ++at) weekdays.insert(plain(names[at]));
    }
    const icu::UnicodeString* halves = symbols.getAmPmStrings(count);
    for (int at = 0; at < count; ++at) is_pm.emplace(plain(halves[at]), at == 1);
  }

  // It is 0 if `word` is the name, or else starts the name, of no month or of two.
  int month_of(const std::string& word) const {
    const bool is_whole = months.contains(word);
    std::set<int> found;
    for (auto at = months.lower_bound(word);
         at != months.end() && (is_whole ? at->first == word : at->first.starts_with(word)); ++at) {
      found.insert(at->second);
    }
    return word.size() >= 3 && found.size() == 1 ? *found.begin() : 0;
  }
};

}  // namespace

DateWord date_word(const std::string& word, bool is_beside_time) {
  using enum DateWord::Kind;
  static const auto fillers = split_blanks(
      "at of st nd rd th t h de del a la las as alle ore um uhr om kl klo den er feira tues thur "
      "thurs г р в");
  if (is_beside_time && (word == "am" || word == "pm")) return {word == "pm" ? pm : am};
  if (contains(fillers, word)) return {filler};
  static const DateNames names;
  if (const auto half = names.is_pm.find(word); is_beside_time && half != names.is_pm.end()) {
    return {half->second ? pm : am};
  }
  if (const int number = names.month_of(word); number != 0) return {month, number};
  // Portuguese writes "segunda-feira".
  const bool is_weekday = names.weekdays.contains(word) || names.weekdays.contains(word + "-feira");
  return {is_weekday ? filler : unknown};
}

}  // namespace nonet::lms
