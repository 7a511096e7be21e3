#include "judge/base/text/time.hpp"

#include <variant>

#include <cctz/time_zone.h>
#include <fmt/format.h>

#include "judge/base/text/text.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet {
namespace {

constexpr std::string_view local_zone_name = "local time";
constexpr std::string_view anywhere_on_earth = "AoE";

// Takes things off the front of a written time.
struct TimeCursor {
  std::string_view rest;

  bool skip(std::string_view marks) {
    if (rest.empty() || !has_text(marks, rest.substr(0, 1))) return false;
    rest.remove_prefix(1);
    return true;
  }

  bool skip_word(std::string_view word) {
    rest = trim(rest);
    if (lower(rest.substr(0, word.size())) != word) return false;
    if (rest.size() > word.size() && is_letter(rest[word.size()])) return false;
    rest.remove_prefix(word.size());
    return true;
  }

  // -1 if there are too few digits.
  int number(size_t fewest, size_t most) {
    int value = 0;
    size_t count = 0;
    for (; count < most && count < rest.size() && is_digit(rest[count]); ++count) {
      value = value * 10 + (rest[count] - '0');
    }
    rest.remove_prefix(count);
    return count < fewest ? -1 : value;
  }
};

std::optional<std::chrono::minutes> fixed_offset(std::string_view name) {
  TimeCursor cursor{name};
  if (!cursor.skip("+-")) return std::nullopt;
  const int hours = cursor.number(1, 2);
  const int minutes = cursor.skip(":") || !cursor.rest.empty() ? cursor.number(2, 2) : 0;
  if (!cursor.rest.empty() || hours < 0 || hours > 14 || minutes < 0 || minutes > 59) {
    return std::nullopt;
  }
  return std::chrono::minutes((name[0] == '-' ? -1 : 1) * (hours * 60 + minutes));
}

cctz::time_zone rules_of(const Zone& zone) {
  if (zone.name() == local_zone_name) return cctz::local_time_zone();
  if (zone.name() == anywhere_on_earth) return cctz::fixed_time_zone(std::chrono::hours(-12));
  if (const auto offset = fixed_offset(zone.name())) return cctz::fixed_time_zone(*offset);
  cctz::time_zone rules;
  cctz::load_time_zone(zone.name(), &rules);
  return rules;
}

std::optional<std::chrono::milliseconds> take_time_of_day(TimeCursor& cursor) {
  int hour = cursor.number(1, 2);
  const std::string_view mark = cursor.rest.starts_with('.') ? "." : ":";
  const bool has_minute = cursor.skip(mark);
  const int minute = has_minute ? cursor.number(2, 2) : 0;
  const bool has_second = cursor.skip(mark) || cursor.skip(":");
  const int second = has_second ? cursor.number(2, 2) : 0;
  int thousandths = 0;
  if (has_second && cursor.skip(".,")) {
    for (int worth = 100; !cursor.rest.empty() && is_digit(cursor.rest[0]); worth /= 10) {
      thousandths += worth * cursor.number(1, 1);
    }
  }
  const bool is_pm = cursor.skip_word("pm") || cursor.skip_word("p.m.");
  if (is_pm || cursor.skip_word("am") || cursor.skip_word("a.m.")) {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (is_pm ? 12 : 0);
  } else if (!has_minute) {
    return std::nullopt;
  }
  const int seconds = (hour * 60 + minute) * 60 + second;
  if (hour < 0 || minute < 0 || minute > 59 || second < 0 || second > 59 || seconds > 24 * 3600) {
    return std::nullopt;
  }
  return std::chrono::milliseconds(seconds * 1000 + thousandths);
}

std::string date_fault(int year, int month, int day) {
  if (year < 0 || month < 0 || day < 0) {
    return "write it in numbers with its year first, as 2027-01-15 23:59";
  }
  if (year < 1970 || year > 2200) return "the year must be from 1970 to 2200; correct it";
  if (month < 1 || month > 12) {
    return fmt::format("there is no month {}; write the year, then the month, then the day", month);
  }
  const auto whole_month = std::chrono::year(year) / month;
  if ((whole_month / day).ok()) return "";
  return fmt::format("{} has {} days, so there is no day {}; correct the date",
                     format_time("%B %Y", std::chrono::sys_days(whole_month / 1)),
                     static_cast<unsigned>((whole_month / std::chrono::last).day()), day);
}

// The time, or else what is wrong with it.
std::variant<WrittenTime, std::string> time_or_fault(std::string_view text) {
  const std::string spaced =
      replace_all(replace_all(std::string(text), "\u00A0", " "), "\u202F", " ");
  TimeCursor cursor{trim(spaced)};
  const int year = cursor.number(4, 4);
  const int month = cursor.skip("-/.") ? cursor.number(1, 2) : -1;
  const int day = cursor.skip("-/.") ? cursor.number(1, 2) : -1;
  if (std::string fault = date_fault(year, month, day); !fault.empty()) return fault;
  if (!cursor.rest.empty() && !cursor.skip("Tt ,")) return date_fault(-1, -1, -1);

  WrittenTime written{std::chrono::local_days(std::chrono::year(year) / month / day)};
  cursor.rest = trim(cursor.rest);
  const std::string_view after_date = cursor.rest;
  written.has_time_of_day = !after_date.empty() && !Zone::named(after_date);
  if (!written.has_time_of_day) {
    written.clock += std::chrono::hours(24) - std::chrono::seconds(1);
  } else if (const auto time_of_day = take_time_of_day(cursor)) {
    written.clock += *time_of_day;
  } else {
    return in_quotes(after_date) + " is not a time of day; write it as 23:59 or 11:59 pm";
  }
  if (cursor.rest.empty()) return written;
  written.zone = Zone::named(trim(cursor.rest));
  if (!written.zone) return zone_fault(trim(cursor.rest));
  return written;
}

}  // namespace

Zone Zone::local() { return Zone(std::string(local_zone_name)); }

std::optional<Zone> Zone::named(std::string_view name) {
  if (name.starts_with('(') && name.ends_with(')')) name = name.substr(1, name.size() - 2);
  const std::string lowered = lower(name);
  if (lowered == "aoe" || lowered == "anywhere on earth") {
    return Zone(std::string(anywhere_on_earth));
  }
  if (lowered == "z" || lowered == "utc" || lowered == "gmt") return Zone();
  if (lowered.starts_with("utc") || lowered.starts_with("gmt")) name.remove_prefix(3);
  if (fixed_offset(name)) return Zone(std::string(name));
  // "EST" is in the database, but has no summer time, which users don't expect. So require a name
  // like Europe/Oslo.
  cctz::time_zone rules;
  if (!has_text(name, "/") || !is_letter(name[0]) || name.find_first_of(".: ") != name.npos ||
      !cctz::load_time_zone(std::string(name), &rules)) {
    return std::nullopt;
  }
  return Zone(std::string(name));
}

std::chrono::seconds Zone::offset_at(Instant instant) const {
  return std::chrono::seconds(rules_of(*this).lookup(instant).offset);
}

Instant WrittenTime::in(const Zone& otherwise, bool later) const {
  const auto whole = std::chrono::floor<std::chrono::seconds>(clock);
  const auto found = rules_of(zone.value_or(otherwise))
                         .lookup(cctz::civil_second(1970) + whole.time_since_epoch().count());
  return (later ? std::max(found.pre, found.post) : std::min(found.pre, found.post)) +
         (clock - whole);
}

std::optional<WrittenTime> parse_time(std::string_view text) {
  const auto read = time_or_fault(text);
  const auto* written = std::get_if<WrittenTime>(&read);
  return written == nullptr ? std::nullopt : std::optional(*written);
}

std::string time_fault(std::string_view text) {
  const auto read = time_or_fault(text);
  const auto* fault = std::get_if<std::string>(&read);
  return fault == nullptr ? "" : *fault;
}

std::string zone_fault(std::string_view name) {
  return "unknown time zone " + in_quotes(name) +
         "; write a place, such as America/New_York, or an offset, such as -05:00";
}

std::string format_time(const std::string& pattern, Instant instant, const Zone& zone) {
  return cctz::format(pattern, instant, rules_of(zone));
}

std::string iso_text(Instant instant, const Zone& zone) {
  return format_time("%Y-%m-%dT%H:%M:%S%Ez", instant, zone);
}

std::string to_text(Instant instant, const Zone& zone) {
  return format_time("%Y-%m-%d %H:%M:%S %Ez", instant, zone);
}

}  // namespace nonet
