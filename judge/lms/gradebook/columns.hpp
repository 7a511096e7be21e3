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

// The columns to upload: those that name the student, and the chosen one. The grades of other
// assignments would overwrite whatever has changed since the export.
std::vector<size_t> columns_to_upload(const LmsSheet& table, const GradeColumn& chosen);

// Canvas's row of maximums, if the sheet has one.
const sheet::Row* points_row(const LmsSheet& table);

}  // namespace nonet::lms
