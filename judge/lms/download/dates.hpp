#pragma once

#include <string>
#include <string_view>

namespace nonet::lms {

// Converts an LMS's time, such as "Oct 5, 2026 1141 PM" or "Montag, 5. Oktober 2026, 23:41", to the
// form that parse_time reads: "2026-10-05 23:41:00". Empty if it is not a time, or if the order of
// its day and month would be a guess.
std::string read_lms_time(std::string_view text);

}  // namespace nonet::lms
