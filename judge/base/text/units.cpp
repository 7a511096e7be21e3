#include "judge/base/text/units.hpp"

#include <charconv>
#include <cmath>
#include <initializer_list>

#include <fmt/format.h>

#include "judge/base/text/text.hpp"

namespace nonet {
namespace {

struct Unit {
  std::string_view spellings;
  double factor;
};

// Removes the leading run of `alphabet` from `text`, with the blanks after it.
std::string_view take_run(std::string_view& text, std::string_view alphabet) {
  const std::string_view run = text.substr(0, text.find_first_not_of(alphabet));
  text = trim(text.substr(run.size()));
  return run;
}

// The sum of one or more terms such as "1h 30m", in the base unit.
std::optional<double> parse_quantity(std::string_view typed, std::initializer_list<Unit> units) {
  const std::string lowered = lower(replace_all(std::string(typed), "\u00a0", " "));
  std::string_view text = trim(lowered);
  double sum = 0;
  do {
    const auto number = parse_number(take_run(text, "0123456789.,"));
    const std::string_view name = take_run(text, "abcdefghijklmnopqrstuvwxyz%");
    const auto* unit = std::ranges::find_if(
        units, [&](const Unit& known) { return contains(split_blanks(known.spellings), name); });
    if (!number || unit == units.end()) return std::nullopt;
    sum += *number * unit->factor;
  } while (!text.empty());
  if (sum > 1e17) return std::nullopt;
  return sum;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  std::string digits(trim(text));
  if (const size_t comma = digits.find(','); comma != std::string::npos) {
    if (digits.size() - comma == 4) return std::nullopt;
    digits[comma] = '.';
  }
  if (digits.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

std::optional<Duration> parse_duration(std::string_view text) {
  const auto value = parse_quantity(text, {{"ms millisecond milliseconds", 1e3},
                                           {"s sec secs second seconds", 1e6},
                                           {"m min mins minute minutes", 60e6},
                                           {"h hr hour hours", 3600e6},
                                           {"d day days", 86400e6}});
  if (!value) return std::nullopt;
  return Duration(std::llround(*value));
}

std::optional<Bytes> parse_bytes(std::string_view text) {
  const auto value = parse_quantity(
      text,
      {{"b byte bytes", 1}, {"k kb kib", 1 << 10}, {"m mb mib", 1 << 20}, {"g gb gib", 1 << 30}});
  if (!value) return std::nullopt;
  return Bytes{static_cast<std::uint64_t>(*value)};
}

std::optional<double> parse_percentage(std::string_view text) {
  const auto value = parse_quantity(text, {{"%", 1}});
  if (!value) return std::nullopt;
  return *value / 100;
}

std::string points_text(double points) { return fmt::format("{}", round_points(points)); }

std::string to_text(Duration duration) {
  const double value = seconds(duration);
  if (value < 0.01) return points_text(value * 1000) + " ms";
  if (value < 1) return points_text(std::round(value * 1000)) + " ms";
  if (value < 120) return points_text(value) + " s";
  return points_text(value / 60) + " min";
}

std::string to_text(Bytes size) {
  if (size.count == 1) return "1 byte";
  auto value = static_cast<double>(size.count);
  for (const char* unit : {" bytes", " KiB", " MiB"}) {
    if (value < 1024) return points_text(value) + unit;
    value /= 1024;
  }
  return points_text(value) + " GiB";
}

std::optional<double> parse_float(std::string_view text) {
  std::string_view rest = text;
  const auto skip_one_of = [&](std::string_view marks) {
    const bool is_there = !rest.empty() && contains(marks, rest.front());
    rest.remove_prefix(is_there ? 1 : 0);
    return is_there;
  };
  const auto skip_digits = [&] {
    const size_t count = std::ranges::find_if_not(rest, is_digit) - rest.begin();
    rest.remove_prefix(count);
    return count;
  };
  skip_one_of("+-");
  size_t digits = skip_digits();
  if (skip_one_of(".")) digits += skip_digits();
  if (digits == 0) return std::nullopt;
  if (skip_one_of("eE")) {
    skip_one_of("+-");
    if (skip_digits() == 0) return std::nullopt;
  }
  if (!rest.empty()) return std::nullopt;
  const double value = std::strtod(std::string(text).c_str(), nullptr);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

double round_points(double points) { return std::round(points * 100) / 100 + 0.0; }

}  // namespace nonet
