#pragma once

#include "judge/lms/roster/roster.hpp"
#include "judge/lms/roster/table.hpp"

namespace nonet::lms {

// A student on a sheet.
struct SheetStudent {
  std::vector<const sheet::Row*> rows;  // one for each section that they are in
  std::string name;
  std::string lms_id;
  Words keys;  // one for each column of keys; some may be empty
  std::string group;
  std::string choice;
  std::string time;  // as it is written

  std::optional<size_t> submitter;
  bool in_doubt = false;  // some work may be theirs

  std::string label() const;  // for a message
};

// They point into `table`. Throws InputError.
std::vector<SheetStudent> members_of(const LmsSheet& table);

// "40377 (Bo Vantrell)"
std::string label_of(const Submitter& submitter);

}  // namespace nonet::lms
