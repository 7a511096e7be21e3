#include "judge/lms/download/written_date.hpp"

#include "judge/base/text/text.hpp"
#include "judge/base/text/time.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/lms/download/date_words.hpp"

namespace nonet::lms {
namespace {

constexpr size_t date_size_limit = 120;
const char* const date_remedy = "write it as 2027-01-15 18:00";

// Removes the zone from the end of `text`. The "-07" of 2026-10-05-23-41-07 is not one.
std::string take_zone(std::string_view& text) {
  for (size_t at = 1; at < text.size(); ++at) {
    const bool follows_time = is_digit(text[at - 1]) && text.find(':') < at;
    if (text[at - 1] != ' ' && !follows_time) continue;
    if (const auto zone = Zone::named(text.substr(at))) {
      text = text.substr(0, at);
      return zone->name();
    }
  }
  return "";
}

// A number, with what stands between it and the number before.
struct DateNumber {
  std::string gap;
  std::string digits;
};

// The last one has no digits. Chinese, Japanese and Korean put a unit after each number.
std::vector<DateNumber> date_numbers(std::string_view written) {
  std::string plain = folded(written);
  for (const auto& [from, to] : {std::pair("a.m", "am"),
                                 {"p.m", "pm"},
                                 {"a. m", "am"},
                                 {"p. m", "pm"},
                                 {"π.μ", "am"},
                                 {"μ.μ", "pm"}}) {
    plain = replace_all(std::move(plain), from, to);
  }
  std::vector<DateNumber> numbers(1);
  for (std::string_view text = plain; !text.empty();) {
    if (!is_digit(text[0])) {
      numbers.back().gap += text[0];
      text.remove_prefix(1);
      continue;
    }
    numbers.back().digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(numbers.back().digits.size());
    std::string& gap = numbers.emplace_back().gap;
    for (const std::string_view unit : split_blanks("年 月 日 時 时 点 分 秒 년 월 일 시 분 초")) {
      if (!gap.empty() || !text.starts_with(unit)) continue;
      gap = ":";
      text.remove_prefix(unit.size());
    }
  }
  return numbers;
}

Words words_in(std::string gap) {
  std::ranges::replace_if(
      gap,
      [](char c) {
        return has_text(",./-:_()", {&c, 1});
      },
      ' ');
  const std::vector<std::string_view> words = split_blanks(gap);
  return {words.begin(), words.end()};
}

// The hour and what follows it: "11", "41" gives "11:41". Empty if they are not a time of day.
std::string clock_text(std::vector<DateNumber> numbers) {
  if (numbers.size() == 1 && numbers[0].digits.size() > 2) {
    const std::string& digits = numbers[0].digits;
    return digits.substr(0, digits.size() - 2) + ":" + digits.substr(digits.size() - 2);
  }
  std::string text = numbers[0].digits;
  for (size_t at = 1; at < numbers.size(); ++at) {
    const std::string_view mark = trim(numbers[at].gap);
    // In "18:00 -25", the last number is no seconds.
    const bool fits = at == 1   ? mark.size() <= 1
                      : at == 2 ? mark == trim(numbers[1].gap)
                                : at == 3 && (mark == "." || mark == ",");
    if (!fits) return "";
    text += (at == 3 ? "." : numbers[at].digits.size() == 1 ? ":0" : ":") + numbers[at].digits;
  }
  return text;
}

class DateSplitter {
 public:
  explicit DateSplitter(std::string_view text) {
    date_.zone = take_zone(text);
    numbers_ = date_numbers(text);
    text_ = text;
  }

  WrittenDate run() {
    find_month();
    const size_t hour = month_ == 0 ? 3 : 2;
    const auto is_long = [](const DateNumber& number) { return number.digits.size() > 9; };
    if (numbers_.size() <= hour || std::ranges::any_of(numbers_, is_long)) {
      return {.fault = std::string("it is not a whole date; ") + date_remedy};
    }
    read_words(hour);
    read_day();
    if (numbers_.size() > hour + 1) {
      const std::string clock = clock_text({numbers_.begin() + hour, numbers_.end() - 1});
      if (clock.empty()) fail("its time of day is not understood");
      date_.time_of_day = clock + half_;
    } else if (!half_.empty()) {
      fail("it has no hour");
    }
    return date_;
  }

 private:
  void fail(const std::string& cause) {
    if (date_.fault.empty()) date_.fault = cause + "; " + date_remedy;
  }

  // With the capitals that it was written with.
  std::string_view as_written(const std::string& word) const {
    const size_t at = lower(text_).rfind(word);
    return at == std::string::npos ? word : text_.substr(at, word.size());
  }

  // The last that is named, since "mar." may be a Tuesday. In "2027/1/15 mar" it is one, too.
  void find_month() {
    for (size_t at = 0; at < std::min<size_t>(numbers_.size(), 2); ++at) {
      for (const std::string& word : words_in(numbers_[at].gap)) {
        if (const int month = date_word(word, false).month; month != 0) month_ = month;
      }
    }
  }

  void read_words(size_t hour) {
    using enum DateWord::Kind;
    for (size_t at = 0; at < numbers_.size(); ++at) {
      const bool is_last = at + 1 == numbers_.size();
      for (const std::string& word : words_in(numbers_[at].gap)) {
        const DateWord::Kind kind = date_word(word, at == hour || is_last).kind;
        if ((kind == am || kind == pm) && half_.empty()) {
          half_ = kind == pm ? " pm" : " am";
        } else if (is_last && at > hour && word != "h" && word != "uhr") {
          // Even a word that is known elsewhere is most likely a zone here, as SAT or MART.
          if (date_.fault.empty()) date_.fault = zone_fault(as_written(word));
        } else if (kind != filler && (kind != month || at > 1)) {
          fail("the word " + in_quotes(as_written(word)) + " is not known");
        }
      }
    }
  }

  void read_day() {
    const auto number = [&](size_t at) { return std::stoi(numbers_[at].digits); };
    const bool is_year_first = numbers_[0].digits.size() == 4;
    const size_t year = is_year_first ? 0 : month_ != 0 ? 1 : 2;
    date_.has_short_year = numbers_[year].digits.size() == 2;
    if (month_ != 0) {
      date_.parts = {number(year), month_, number(1 - year)};
      return;
    }
    date_.parts = {number(0), number(1), number(2)};
    date_.is_in_order = is_year_first;
    date_.has_dots = numbers_[1].gap.starts_with('.');
  }

  std::string_view text_;
  WrittenDate date_;
  std::vector<DateNumber> numbers_;
  int month_ = 0;  // if it is named
  std::string half_;
};

}  // namespace

WrittenDate split_date(std::string_view text) {
  return DateSplitter(text.size() > date_size_limit ? "" : trim(text)).run();
}

}  // namespace nonet::lms
