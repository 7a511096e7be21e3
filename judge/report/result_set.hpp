#pragma once

#include "judge/base/formats/json.hpp"
#include "judge/report/terminal.hpp"

namespace nonet::report {

// The results of one grading, as every report shows them.
struct ResultSet {
  std::string problem;
  sandbox::Mode sandbox = sandbox::Mode::namespaces;
  bool has_listener = true;  // see Sandbox::has_listener()
  std::vector<grading::Result> results;
  Words ignored;
  // For the table. Each list is empty, or has one printable entry for each result.
  Words titles;   // instead of the id
  Words remarks;  // after the note

  size_t count(grading::Verdict verdict) const;
  std::string note(size_t index) const;  // for a table's last column
};

// For staff: one line for each submission, the totals, and the submissions that have no score yet.
std::string class_summary(const ResultSet& result_set, const Style& style);

// A result's message, or else its findings' codes, or else why its first failed case failed.
std::string one_line_note(const grading::Result& result);
std::string short_note(const grading::Result& result);  // its first clause, printable

std::string signed_points(double points);  // "+5", "-2.5"

}  // namespace nonet::report
