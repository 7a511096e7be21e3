#pragma once

#include "judge/lms/roster/roster.hpp"

namespace nonet::test {

inline lms::Submitter submitter(submission::Lms from, const std::string& id,
                                const std::string& name = "") {
  lms::Submitter made{id, {from}};
  if (!name.empty()) made.receipt.people = {{name}};
  return made;
}

}  // namespace nonet::test
