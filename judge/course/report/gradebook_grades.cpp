#include "judge/course/report/gradebook_grades.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "judge/course/report/grade_text.hpp"
#include "judge/course/report/mark_text.hpp"
#include "judge/course/report/student_pages.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/course/review/commands.hpp"
#include "judge/course/review/review_text.hpp"

namespace nonet::course {
namespace {

// The comment gives no points, since the sheet may have another maximum.
std::string comment_on(const ClassResults& grades, size_t index) {
  const grading::Result& result = grades.sheet.results[index];
  Words parts{"Result: " + grading::in_words(result.verdict) + "."};
  // A failing input is of no use without the input itself.
  const auto finding = std::ranges::find_if(
      result.findings, [](const auto& one) { return one.code != grading::failing_input; });
  if (finding != result.findings.end()) parts.push_back(finding->message);
  for (const GradeStep& step : grades.breakdowns[index].steps) {
    if (step.code == "late" || step.code == "banned") parts.push_back(step.what + ".");
  }
  if (grades.breakdowns[index].is_adjusted()) parts.emplace_back("Adjusted by staff.");
  for (const CommentText& one : comment_texts(grades, index))
    parts.push_back("\n" + (one.heading.empty() ? "" : one.heading + ": ") + one.text);
  if (std::string times = times_for_student(grades, index); !times.empty()) {
    parts.push_back(std::move(times));
  }
  return join(parts, " ");
}

// A term's students may still be handing in, and some may have left it.
void check_term(lms::GradebookRequest& request, const ClassResults& grades) {
  const auto has_time = [&](const std::vector<Decision>& decisions) {
    return due_of(decisions, grades.policy).value_or(Instant::max()) > now();
  };
  const std::string folder = to_text(grades.folder);
  if (grades.policy.deadline > now() && !grades.entries.empty()) {
    spdlog::warn(
        "{} is not due yet, and its grades so far are in the sheet; to leave it out, name "
        "only the other assignments' folders",
        folder);
  }
  if (request.zero_for_missing &&
      std::ranges::any_of(grades.absent, has_time, &AbsentStudent::decisions)) {
    request.zero_for_missing = false;
    spdlog::warn("nobody gets a 0 for {}, since a student can still hand it in on time", folder);
  }
}

bool has_left_the_term(const ClassResults& grades, size_t index) {
  return grades.setup.is_in_term && grades.enrolment &&
         contains(grades.enrolment->unmatched, index);
}

}  // namespace

Words time_faults(const ClassResults& grades) {
  constexpr size_t line_limit = 10;
  std::map<std::string, Words> by_fault;
  for (const size_t index : grades.with_unreadable_time()) {
    by_fault[grades.breakdowns[index].lateness.fault].push_back(title_of(grades.entries[index]));
  }
  Words lines;
  Words others;
  for (const auto& [fault, students] : by_fault) {
    if (lines.size() < line_limit) {
      lines.push_back(list_of(students) + ": " + fault);
    } else {
      others.insert(others.end(), students.begin(), students.end());
    }
  }
  if (!others.empty()) lines.push_back("these have such a time too: " + list_of(others));
  return lines;
}

void require_readable_times(const ClassResults& grades) {
  const Words faults = time_faults(grades);
  if (faults.empty()) return;
  throw InputError(fmt::format(
      "Nonet can't tell whether this work is late:\n  {}\nAfter you correct the roster or "
      "course.yaml, run `{}`. To take no late penalty from these students, give --ignore-times",
      join(faults, "\n  "), command_line("rescore", {grades.folder})));
}

void add_grades(lms::GradebookRequest& request, CourseStore& store, const ClassResults& grades,
                Skipped skipped) {
  require_whole_class(grades);
  request.max_score = grades.setup.max_score;
  ReviewItem unmarked;
  ReviewItem ungraded;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    const StoredSubmission& work = grades.entries[index].work;
    const auto& score = grades.sheet.results[index].score;
    if (has_left_the_term(grades, index)) {
      spdlog::warn("{} is not on the roster, and is left out", title_of(grades.entries[index]));
      request.left_out.push_back({work.id, work.receipt});
      continue;
    }
    if (!score || !grades.breakdowns[index].marks.unmarked.empty()) {
      (score ? unmarked : ungraded).entries.push_back(index);
      request.left_out.push_back({work.id, work.receipt});
      continue;
    }
    const auto feedback = [&store, &grades, index] {
      return lms::StudentFeedback{feedback_text(grades, index), feedback_page(grades, index),
                                  store.files(grades.entries[index].work.bundle)};
    };
    request.marks.push_back({{work.id, work.receipt}, *score, comment_on(grades, index), feedback});
  }
  if (grades.setup.is_in_term) check_term(request, grades);
  if (!unmarked.entries.empty() && !skipped.unmarked) {
    throw InputError(
        fmt::format("some marks are missing for {}; give them with `{}`, or give --skip-unmarked "
                    "to leave these "
                    "students out",
                    subject_of(unmarked, grades), command_line("mark", {grades.folder})));
  }
  if (ungraded.entries.empty() || skipped.held) return;
  throw InputError(fmt::format(
      "no grade yet (HELD or JE) for {}; `{}` says what to do about each, or give --skip-held to "
      "leave them out",
      subject_of(ungraded, grades), command_line("review", {grades.folder})));
}

}  // namespace nonet::course
