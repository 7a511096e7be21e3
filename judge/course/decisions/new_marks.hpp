#pragma once

#include "judge/course/grades/class_results.hpp"

// Checks marks and comments as people type them, and makes their decisions. Each function throws
// InputError. The caller fills in who decided and when, and stores the decision.
namespace nonet::course {

struct TypedMark {
  std::string student;
  std::string criterion;
  std::string points;
  std::string comment;
  std::string at;  // FILE:LINE, or empty
};

Decision mark_decision(CourseStore& store, const problem::Rubric& rubric,
                       const StudentRecord& entry, const TypedMark& typed);

// `comment` is a saved one if it has an id.
Decision comment_decision(CourseStore& store, const StudentRecord& entry,
                          const SavedComment& comment, const std::string& at);

// An empty criterion takes the deduction from the whole grade. An empty deduction is 0.
SavedComment checked_comment(const problem::Rubric& rubric, const std::string& text,
                             const std::string& criterion, const std::string& deduction);

// Whether storing the mark would change nothing.
bool is_repeat(const Decision& mark, const StudentRecord& entry, const problem::Rubric& rubric);

// The marks in a CSV file. If any row is bad, the message names it, and the other bad rows too.
std::vector<Decision> marks_in_sheet(CourseStore& store, const ClassResults& grades,
                                     const fs::path& file, const std::string& encoding);

}  // namespace nonet::course
