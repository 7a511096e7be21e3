#pragma once

#include "judge/course/grades/class_records.hpp"
#include "judge/report/result_set.hpp"

namespace nonet::course {

// A whole class with its final grades: what the store holds, under its policy and roster.
struct ClassResults : ClassRecords {
  fs::path folder;
  GradingSetup setup;
  Policy policy;
  report::ResultSet sheet;  // its results, `entries` and `breakdowns` use the same index
  std::vector<GradeBreakdown> breakdowns;
  std::int64_t read_at = 0;  // CourseStore::outside_changes(), before anything was read

  // By id, or by the id or the name on the roster. Throws InputError, with a suggestion.
  size_t find(const std::string& typed) const;
  std::optional<size_t> index_of(const std::string& id) const;  // by the submission's id alone

  std::vector<const lms::Student*> missing() const;  // not those whose work was dropped
  const lms::Student* find_missing(const std::string& typed) const;  // or null

  // Graded work whose penalty depends on a time that is given, but can't be used.
  std::vector<size_t> with_unreadable_time() const;

  std::vector<size_t> unmarked() const;  // graded work that lacks a mark

  // Submissions that are the same except for comments, spacing and names; the largest set first.
  std::vector<std::vector<size_t>> identical_sets() const;
};

std::string title_of(const StudentRecord& entry);  // "40211 (Bo Vantrell)"

ClassResults read_class_results(CourseStore& store);

// The grade of one student, as a class of one. `entry` has its `days_spent` already.
ClassResults read_student_results(CourseStore& store, StudentRecord entry);

// Throws InputError if they are the results of one shard.
void require_whole_class(const ClassResults& grades);

}  // namespace nonet::course
