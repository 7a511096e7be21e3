#pragma once

#include "judge/lms/roster/members.hpp"

namespace nonet::lms {

struct Matching {
  std::vector<size_t> unmatched;
  Words ambiguities;
  size_t by_name = 0;  // matches that rest on a name alone
};

// Sets each member's `submitter`, where the match is certain.
Matching match(const LmsSheet& table, std::vector<SheetStudent>& members,
               const std::vector<Submitter>& submitters);

}  // namespace nonet::lms
