#pragma once

#include "judge/lms/roster/table.hpp"

namespace nonet::lms {

// The rows as a file for the table's LMS, in the table's own separator and encoding if the LMS
// accepts them. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string upload_file(const LmsSheet& table, const std::vector<Words>& rows);

}  // namespace nonet::lms
