#include "judge/base/text/time.hpp"

#include <cctz/time_zone.h>

#include "judge/base/text/text.hpp"

namespace nonet {
namespace {

constexpr std::string_view local_zone_name = "local time";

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
  if (const auto offset = fixed_offset(zone.name())) return cctz::fixed_time_zone(*offset);
  cctz::time_zone rules;
  cctz::load_time_zone(zone.name(), &rules);
  return rules;
}

std::optional<std::chrono::milliseconds> take_time_of_day(TimeCursor& cursor) {
  int hour = cursor.number(1, 2);
  const int minute = cursor.skip(":.") ? cursor.number(2, 2) : -1;
  const int second = cursor.skip(":") ? cursor.number(2, 2) : 0;
  int thousandths = 0;
  if (cursor.skip(".,")) {
    for (int worth = 100; !cursor.rest.empty() && is_digit(cursor.rest[0]); worth /= 10) {
      thousandths += worth * cursor.number(1, 1);
    }
  }
  if (const bool is_pm = cursor.skip_word("pm"); is_pm || cursor.skip_word("am")) {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (is_pm ? 12 : 0);
  }
  const int seconds = (hour * 60 + minute) * 60 + second;
  if (hour < 0 || minute < 0 || minute > 59 || second < 0 || second > 59 || seconds > 24 * 3600) {
    return std::nullopt;
  }
  return std::chrono::milliseconds(seconds * 1000 + thousandths);
}

}  // namespace

Zone Zone::local() { return Zone(std::string(local_zone_name)); }

std::optional<Zone> Zone::named(std::string_view name) {
  const std::string lowered = lower(name);
  if (lowered == "z" || lowered == "utc" || lowered == "gmt") return Zone();
  if (lowered.starts_with("utc") || lowered.starts_with("gmt")) name.remove_prefix(3);
  if (fixed_offset(name)) return Zone(std::string(name));
  // "EST" is in the database, but has no summer time, which users don't expect. So require a name
  // like Europe/Oslo.
  cctz::time_zone rules;
  if (!has_text(name, "/") || name.starts_with('/') || has_text(name, ".") ||
      !cctz::load_time_zone(std::string(name), &rules)) {
    return std::nullopt;
  }
  return Zone(std::string(name));
}

Instant WrittenTime::in(const Zone& otherwise, bool later) const {
  const auto whole = std::chrono::floor<std::chrono::seconds>(clock);
  const auto found = rules_of(zone.value_or(otherwise))
                         .lookup(cctz::civil_second(1970) + whole.time_since_epoch().count());
  return (later ? std::max(found.pre, found.post) : std::min(found.pre, found.post)) +
         (clock - whole);
}

std::optional<WrittenTime> parse_time(std::string_view text) {
  const std::string spaced =
      replace_all(replace_all(std::string(text), "\u00A0", " "), "\u202F", " ");
  TimeCursor cursor{trim(spaced)};
  const int year = cursor.number(4, 4);
  const int month = cursor.skip("-/.") ? cursor.number(1, 2) : -1;
  const int day = cursor.skip("-/.") ? cursor.number(1, 2) : -1;
  if (year < 1970 || year > 2200 || month < 0 || day < 0) return std::nullopt;
  const auto date = std::chrono::year(year) / month / day;
  if (!date.ok()) return std::nullopt;

  WrittenTime written{std::chrono::local_days(date)};
  if (cursor.rest.empty()) {
    written.clock += std::chrono::hours(24) - std::chrono::seconds(1);
    written.has_time_of_day = false;
    return written;
  }
  if (!cursor.skip("Tt ,")) return std::nullopt;
  cursor.rest = trim(cursor.rest);
  const auto time_of_day = take_time_of_day(cursor);
  if (!time_of_day) return std::nullopt;
  written.clock += *time_of_day;
  if (cursor.rest.empty()) return written;
  written.zone = Zone::named(trim(cursor.rest));
  return written.zone ? std::optional(written) : std::nullopt;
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
