#pragma once

#include "judge/base/text/text.hpp"

// Times as LMSs and spreadsheets write them. A time is read in full, or not at all.
namespace nonet::lms {

// How to read 01/02/2027.
enum class DateOrder : std::uint8_t { unknown, day_first, month_first };

struct TimeReading {
  std::string time;   // as parse_time reads it: "2026-10-05 23:41:00"
  std::string fault;  // or else the cell, why it can't be read, and the remedy
};

// Reads a column of times, such as "Oct 5, 2026 11:41 PM", "15/01/2027 18:00" or a spreadsheet's
// "46402.75". If `order` is unknown, the column itself may show it. An empty cell gives nothing.
std::vector<TimeReading> read_times(const Words& cells, DateOrder order);

// A time in a file's name, which must have its time of day. Empty if it can't be read.
std::string read_lms_time(std::string_view text);

}  // namespace nonet::lms
