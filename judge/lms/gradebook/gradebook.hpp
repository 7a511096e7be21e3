#pragma once

#include "judge/archive/writer.hpp"
#include "judge/lms/roster/roster.hpp"
#include "judge/lms/roster/table.hpp"

namespace nonet::lms {

struct StudentFeedback {
  std::string text;
  std::string html;
  std::vector<NamedBlob> sources;  // the student's own, repaired

  // feedback.txt and feedback.html, with `prefix` before each name.
  std::vector<archive::ZipEntry> files(const std::string& prefix = "") const;
};

struct StudentGrade {
  Submitter submitter;
  double score = 0;
  std::string comment;  // a line or two, for a sheet that has a column for it
  std::function<StudentFeedback()> feedback;
  // Those whose work it is, each with the sheet's id; known once the sheet has been filled.
  std::optional<std::vector<submission::Person>> owners;
};

struct GradebookRequest {
  submission::Lms lms = submission::Lms::none;
  fs::path sheet;
  std::string column;  // empty: there must be only one that it could be
  double max_score = 0;
  std::vector<StudentGrade> marks;
  std::vector<Submitter> left_out;  // held work: their rows get no grade, not even a zero
  bool zero_for_missing = false;
  bool rescale = false;         // to the column's own maximum, if that differs
  bool skip_unmatched = false;  // work that is on no row is noted, and not an error
  bool has_no_groups = false;   // the user says so; Canvas gives one member's zero to a whole group
  std::string encoding;         // of the sheet, if it is not UTF-8
};

struct FilledColumn {
  std::string heading;
  size_t rows = 0;  // that were given a grade
  Words notes;
  std::vector<std::vector<submission::Person>> owners;  // for each of the request's marks
};

struct FilledSheet {
  std::string bytes;                  // the file to upload
  std::vector<FilledColumn> columns;  // one for each request
};

// Reads the sheet that the request names. Throws InputError unless its LMS can import it.
LmsSheet read_gradebook(const GradebookRequest& request);

// Fills in a column of the teacher's own exported sheet for each request. Throws InputError rather
// than guess.
FilledSheet fill_columns(const LmsSheet& table, const std::vector<GradebookRequest>& requests);
// For one column of a sheet in memory.
FilledSheet fill_sheet(std::string_view bytes, const GradebookRequest& request);

}  // namespace nonet::lms
