#pragma once

#include "judge/course/store/records.hpp"

// What a student's marks and comments come to. Pure functions.
namespace nonet::course {

struct CriterionMark {
  problem::Criterion criterion;
  std::optional<Decision> mark;  // the one in force
  std::string comment;           // on the criterion as a whole
  double deduction = 0;          // of the comments that count against it

  double points() const;  // 0 while it is not marked
};

// A comment on a line, or one that stands apart from any mark.
struct Comment {
  Decision decision;
  std::string code;  // its line; empty if it has none, or the work has changed

  double deduction() const {
    return decision.kind == Decision::Kind::comment ? decision.points : 0;
  }
};

struct Marks {
  std::vector<CriterionMark> criteria;
  std::vector<Comment> comments;  // in order of file and line
  double deduction = 0;           // of the comments that count against no criterion
  Words unmarked;                 // ids of criteria; none if the grade was set by hand
  bool has_changed = false;       // the work or the rubric, since a mark was given
};

Marks marks_of(const StudentRecord& entry, const problem::Rubric& rubric);

// The last mark for a criterion that has not been undone; or null.
const Decision* mark_in_force(const std::vector<Decision>& decisions, const std::string& criterion);

// What has changed since a mark or a comment was given, in words; or empty.
std::string changed_since_marked(const Decision& decision, const StudentRecord& entry,
                                 const problem::Rubric& rubric);

// Fills in each comment's `code`, from the files that are graded.
void quote_lines(Marks& marks, const StudentRecord& entry, const std::vector<NamedBlob>& files);

}  // namespace nonet::course
