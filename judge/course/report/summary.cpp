#include "judge/course/report/summary.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/course/report/bug_groups.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/report/results_json.hpp"

namespace nonet::course {
namespace {

std::string lateness_note(const ClassResults& grades) {
  size_t late = 0;
  size_t timed = 0;
  size_t unknown = 0;
  for (const GradeBreakdown& breakdown : grades.breakdowns) {
    late += breakdown.lateness.is_late ? 1 : 0;
    timed += breakdown.lateness.handed_in ? 1 : 0;
    unknown += breakdown.lateness.is_unknown ? 1 : 0;
  }
  Words parts;
  if (late > 0) {
    parts.push_back(fmt::format("{} late{}.", late,
                                grades.policy.late.penalty ? "" : ", with no penalty taken here"));
  }
  if (grades.policy.deadline && timed < grades.entries.size()) {
    parts.push_back(timed == 0
                        ? "The download has no times."
                        : fmt::format("The download has no times for {}.",
                                      count_of(grades.entries.size() - timed, "submission")));
  }
  if (unknown > 0) parts.push_back(fmt::format("No late penalty could be set for {}.", unknown));
  if (const auto clones = std::ranges::count_if(grades.entries, &StudentRecord::has_commit_time);
      grades.policy.deadline && clones > 0) {
    parts.push_back(fmt::format("Times from git commits are used for {}. A student can forge them.",
                                count_of(clones, "submission")));
  }
  return join(parts, " ");
}

std::string title_on_roster(const lms::Student& student) {
  return title_of({.work = {student.id}, .name = student.name});
}

// "elm (Elm Sample) until 2027-01-18 23:59:00 +01:00", also for those who have handed nothing in.
Words extensions(const ClassResults& grades) {
  Words all;
  const auto add = [&](const std::string& title, const std::vector<Decision>& decisions) {
    if (const Decision* extension = in_force(decisions, Decision::Kind::extend)) {
      all.push_back(title + " until " + to_text(extension->until, grades.policy.zone));
    }
  };
  for (const StudentRecord& entry : grades.entries) add(title_of(entry), entry.decisions);
  for (const AbsentStudent& absent : grades.absent) {
    if (!absent.dropped)
      add(title_on_roster(grades.enrolment->students[absent.student]), absent.decisions);
  }
  return all;
}

std::string score_or_none(const std::optional<double>& score) {
  return score ? points_text(*score) : "no score";
}

}  // namespace

std::string enrolment_sum(const ClassResults& grades) {
  if (!grades.enrolment) return "";
  size_t graded = 0;
  size_t held = 0;
  size_t faults = 0;
  for (const lms::Student& student : grades.enrolment->students) {
    if (!student.submitter) continue;
    const grading::Result& result = grades.sheet.results[*student.submitter];
    ++(result.score ? graded : result.verdict == grading::Verdict::held ? held : faults);
  }
  const size_t missing = grades.missing().size();
  const size_t dropped = grades.absent.size() - missing;
  return fmt::format("{} enrolled = {} graded + {} held{}{} + {} missing",
                     grades.enrolment->students.size(), graded, held,
                     faults == 0 ? "" : fmt::format(" + {} JE", faults),
                     dropped == 0 ? "" : fmt::format(" + {} dropped", dropped), missing);
}

Words class_notes(const ClassResults& grades) {
  Words notes;
  const auto note_of = [&](const std::string& heading, const Words& names) {
    if (!names.empty()) notes.push_back(printable_line(heading + ": " + join(names, ", ") + "."));
  };
  if (grades.enrolment) {
    notes.push_back(enrolment_sum(grades) + ".");
    Words names = mapped(grades.missing(),
                         [](const lms::Student* student) { return title_on_roster(*student); });
    note_of("Missing", names);
    names.clear();
    for (const size_t at : grades.enrolment->unmatched)
      names.push_back(title_of(grades.entries[at]));
    note_of("Not on the roster", names);
  }
  Words dropped;
  for (const StudentRecord& entry : grades.dropped) dropped.push_back(title_of(entry));
  note_of("Dropped", dropped);
  note_of("Extensions", extensions(grades));
  if (std::string note = lateness_note(grades); !note.empty()) notes.push_back(std::move(note));
  return notes;
}

std::string take_changes(CourseStore& store, const ClassResults& grades) {
  const Scores before = store.shown();
  Scores changed;
  std::vector<report::TableRow> rows;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    const grading::Result& result = grades.sheet.results[index];
    const auto old = before.find(result.id);
    if (old != before.end() && old->second == result.score) continue;
    changed[result.id] = result.score;
    const std::string title = title_of(grades.entries[index]);
    if (old == before.end()) {
      rows.push_back({title, "new", score_or_none(result.score)});
    } else {
      const char* way = !old->second || !result.score ? "now"
                        : result.score > old->second  ? "up"
                                                      : "down";
      rows.push_back(
          {title, way, score_or_none(old->second) + " -> " + score_or_none(result.score)});
    }
  }
  if (!changed.empty()) store.save_shown(changed);
  if (before.empty()) return "";
  if (rows.empty()) return "No grade has changed.\n";
  return count_of(rows.size(), "grade") + " changed:\n" +
         report::indented(report::table(rows, "lll"), 2);
}

std::string class_json(const ClassResults& grades) {
  Json head = Json::object();
  if (!grades.setup.assignment.empty()) head["assignment"] = grades.setup.assignment;
  if (grades.setup.shards > 0) {
    head["shard"] = {{"number", grades.setup.shard}, {"count", grades.setup.shards}};
  }
  if (grades.enrolment) {
    head["enrolled"] = grades.enrolment->students.size();
    head["missing"] = Json::array();
    for (const AbsentStudent& absent : grades.absent) {
      if (absent.dropped) continue;
      const lms::Student& student = grades.enrolment->students[absent.student];
      Json one{{"id", student.id}, {"name", student.name}};
      if (const Decision* extension = in_force(absent.decisions, Decision::Kind::extend)) {
        one["extended_until"] = iso_text(extension->until);
      }
      head["missing"].push_back(std::move(one));
    }
  }
  for (const StudentRecord& entry : grades.dropped) head["dropped"].push_back(entry.work.id);
  for (const BugGroup& group : bug_groups(grades)) {
    Json bug{{"code", group.code}, {"summary", group.gist}};
    bug["ids"] =
        mapped(group.students, [&](size_t index) { return grades.entries[index].work.id; });
    if (group.smallest != nullptr) bug["input"] = group.smallest->input;
    head["bugs"].push_back(std::move(bug));
  }
  return report::results_json(
      grades.sheet, head, [&](size_t index, Json& json) { add_breakdown(json, grades, index); });
}

}  // namespace nonet::course
