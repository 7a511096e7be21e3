#pragma once

#include "judge/base/text/text.hpp"

namespace nonet {

// One line of RFC 4180 CSV. A cell that a spreadsheet would run as a formula gets an apostrophe in
// front; a negative number does not.
std::string csv_row(const Words& cells);

}  // namespace nonet
