#pragma once

#include "judge/base/formats/sheet.hpp"
#include "judge/submission/model/receipt.hpp"

namespace nonet::lms {

using submission::Lms;

// What a column is for, as its heading tells.
enum class Role : std::uint8_t {
  other,
  key,  // a number, a user name or an address that is one student's alone
  full_name,
  first_name,
  last_name,
  group,
  time,    // of handing in; the date and the time of day may have a column each
  zone,    // of that time
  choice,  // "Nonet ID": a person has said whose work is whose
};

// A sheet whose headings have been found, and the LMS that exported it, if one did.
struct LmsSheet {
  sheet::Sheet sheet;
  Lms lms = Lms::none;
  sheet::Row headings;  // has no cells if the sheet is a bare list
  std::vector<Role> roles;
  std::optional<size_t> lms_id;  // the column with the ids that are in that LMS's downloads
  size_t first_row = 0;          // after the headings

  // The first column with one of these headings, which are separated by blanks and written as
  // sheet::heading_key gives them.
  std::optional<size_t> column(std::string_view keys) const;
  std::optional<size_t> column(Role role) const;
};

// Throws InputError.
LmsSheet read_table(std::string_view bytes, const std::string& name);

// "Sudoku (77012)" has Canvas's id 77012, and "Sudoku [...] |55102" has Blackboard's 55102.
std::string column_id(Lms lms, std::string_view heading);

// The digits that end "Participant 5512", or nothing.
std::string participant_number(std::string_view cell);

}  // namespace nonet::lms
