#include "judge/lms/download/dates.hpp"

#include <cmath>
#include <set>

#include <fmt/format.h>

#include "judge/base/text/time.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/base/text/units.hpp"
#include "judge/lms/download/written_date.hpp"

namespace nonet::lms {
namespace {

constexpr std::string_view plain_format = "%Y-%m-%d %H:%M:%S";

// A spreadsheet counts days from the end of 1899, and Unix counts seconds. Both are read from the
// year 2000 on. Empty if the cell is neither.
std::string counted_time(std::string_view cell) {
  using namespace std::chrono;
  const auto count = parse_float(replace_all(std::string(cell), ",", "."));
  if (!count || !is_digit(cell[0])) return "";
  if (*count >= 36'526 && *count < 73'051) {
    const Instant time =
        sys_days(year(1899) / 12 / 30) + std::chrono::seconds(std::llround(*count * 86'400));
    return format_time(std::string(std::ranges::all_of(cell, is_digit) ? "%F" : plain_format),
                       time);
  }
  if (*count < 946'684'800 || *count > 2'000'000'000) return "";
  return iso_text(Instant(std::chrono::seconds(std::llround(*count))));
}

// What the dates of a column show about the order of day and month.
struct ColumnOrder {
  bool has_day_first = false;
  bool has_month_first = false;
  std::set<int> first_numbers;

  void add(const WrittenDate& date) {
    if (!date.has_open_order()) return;
    has_day_first = has_day_first || date.parts[0] > 12;
    has_month_first = has_month_first || date.parts[1] > 12;
    first_numbers.insert(date.parts[0]);
  }

  DateOrder order_of(const WrittenDate& date) const {
    using enum DateOrder;
    // 15/01/27 may have its year first. But a column does not span three years.
    const bool is_year_last = !date.has_short_year || has_month_first ||
                              *first_numbers.rbegin() - *first_numbers.begin() > 1;
    if (!is_year_last) return unknown;
    if (date.parts[0] > 12 || date.parts[0] == date.parts[1]) return day_first;
    if (date.parts[1] > 12) return month_first;
    if (has_day_first != has_month_first) return has_day_first ? day_first : month_first;
    // Where dates are written with dots, the day comes first.
    return date.has_dots && !has_month_first ? day_first : unknown;
  }
};

TimeReading reading_of(const WrittenDate& date, DateOrder order) {
  if (!date.fault.empty()) return {"", date.fault};
  auto [year, month, day] = date.parts;
  if (date.has_open_order()) {
    if (order == DateOrder::unknown) {
      return {"",
              "the order of its day and month is not certain; write \"date_order: day-first\" or "
              "\"date_order: month-first\" in course.yaml"};
    }
    std::swap(year, day);
    if (order == DateOrder::month_first) std::swap(month, day);
    if (month > 12) return {"", fmt::format("there is no month {}; check date_order", month)};
  }
  if (date.has_short_year) year += 2000;
  const std::string text = fmt::format("{:04}-{}-{} {}", year, month, day, date.time_of_day);
  const auto time = parse_time(text);
  if (!time) return {"", time_fault(text)};
  return {format_time(std::string(time->has_time_of_day ? plain_format : "%F"), time->in(Zone())) +
          (date.zone.empty() ? "" : " " + date.zone)};
}

}  // namespace

std::vector<TimeReading> read_times(const Words& cells, DateOrder order) {
  std::vector<TimeReading> readings(cells.size());
  std::vector<std::optional<WrittenDate>> dates(cells.size());
  ColumnOrder column;
  for (size_t at = 0; at < cells.size(); ++at) {
    const std::string_view cell = trim(cells[at]);
    if (cell.empty()) continue;
    readings[at].time = parse_time(cell) ? std::string(cell) : counted_time(cell);
    if (readings[at].time.empty()) column.add(dates[at].emplace(split_date(cell)));
  }
  for (size_t at = 0; at < cells.size(); ++at) {
    const std::optional<WrittenDate>& date = dates[at];
    if (!date) continue;
    const bool is_open = order == DateOrder::unknown && date->has_open_order();
    TimeReading& reading = readings[at] =
        reading_of(*date, is_open ? column.order_of(*date) : order);
    if (reading.fault.empty()) continue;
    reading.fault = "the time " + in_quotes(cells[at]) + " can't be read: " + reading.fault;
  }
  return readings;
}

std::string read_lms_time(std::string_view text) {
  if (const auto exact = parse_time(text); exact && exact->zone) return std::string(trim(text));
  const WrittenDate date = split_date(text);
  if (date.time_of_day.empty()) return "";
  ColumnOrder column;
  column.add(date);
  return reading_of(date, date.has_open_order() ? column.order_of(date) : DateOrder::unknown).time;
}

}  // namespace nonet::lms
