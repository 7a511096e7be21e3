#pragma once

#include "judge/lms/roster/table.hpp"

namespace nonet::lms {

// The column of an LMS's sheet that is to be filled in.
struct GradeColumn {
  size_t index = 0;
  std::string title;
  std::string maximum;  // as it is written; empty if the sheet does not say
};

// `wanted` is a heading, a title or a column's id; if it is empty, there must be only one that it
// could be. Throws InputError.
GradeColumn choose_column(const LmsSheet& table, const std::string& wanted);

// The heading of the column that has the first of these titles, whatever its letter case, spaces
// and punctuation; or "". Throws InputError if several have that title.
std::string heading_with_title(const LmsSheet& table, const Words& titles);

// Whether it is Moodle's export of all grades. An assignment's worksheet is another kind of sheet.
bool is_moodle_gradebook(const LmsSheet& table);

// The columns to upload: those that name the student, and the chosen ones. The grades of other
// assignments would overwrite whatever has changed since the export.
std::vector<size_t> columns_to_upload(const LmsSheet& table, const std::vector<size_t>& chosen);

// Canvas's row of maximums, if the sheet has one.
const sheet::Row* points_row(const LmsSheet& table);

}  // namespace nonet::lms
