#pragma once

#include <array>
#include <string>
#include <string_view>

namespace nonet::lms {

// A date and a time in any usual form, taken apart. Nothing is checked against the calendar yet.
struct WrittenDate {
  std::array<int, 3> parts{};  // the year, the month and the day; as written if the order is open
  bool is_in_order = true;
  bool has_short_year = false;  // of two digits
  bool has_dots = false;        // as in 05.10.2026
  std::string time_of_day;      // as parse_time reads it; empty if there is none
  std::string zone;             // as Zone::named reads it
  std::string fault;            // if some part is not understood: the cause and the remedy

  // Whether it is like 01/02/2027, where the day or the month may come first.
  bool has_open_order() const { return fault.empty() && !is_in_order; }
};

WrittenDate split_date(std::string_view text);

}  // namespace nonet::lms
