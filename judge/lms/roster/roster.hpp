#pragma once

#include "judge/lms/download/dates.hpp"
#include "judge/submission/model/receipt.hpp"

namespace nonet::lms {

// The parts of a submission that show whose it is.
struct Submitter {
  std::string id;
  submission::Receipt receipt;
};

struct Student {
  std::string id;  // the best name for them in a command
  std::string name;
  std::string time;  // when they handed in, as parse_time reads it, if the sheet says
  std::optional<size_t> submitter;  // their work; the members of a team share it
  Words aliases;                    // every id that their row gives them
  std::string time_fault;           // if the sheet's time can't be read: where, why, and the remedy
};

struct Enrolment {
  std::vector<Student> students;
  std::vector<size_t> unmatched;  // submitters who are on no row
  Words ambiguities;              // matches that would have been guesses, and how to settle each
};

// Reads a class list, or any LMS's exported sheet, and finds each student's work. `name` is the
// file's name in messages. Throws InputError.
Enrolment enrol(std::string_view sheet, const std::string& name,
                const std::vector<Submitter>& submitters, DateOrder order = DateOrder::unknown);

}  // namespace nonet::lms
