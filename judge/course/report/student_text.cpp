#include "judge/course/report/student_text.hpp"

#include <fmt/format.h>

#include "judge/base/formats/json_fields.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/decisions/decision_text.hpp"
#include "judge/course/report/grade_text.hpp"
#include "judge/course/report/mark_text.hpp"
#include "judge/course/review/commands.hpp"
#include "judge/report/feedback.hpp"
#include "judge/report/results_json.hpp"

namespace nonet::course {
namespace {

std::string arithmetic(const ClassResults& grades, size_t index) {
  const grading::Result& result = grades.sheet.results[index];
  auto rows = mapped(step_texts(grades, index), [](const StepText& step) {
    return report::TableRow{step.points, step.what};
  });
  rows.push_back({"= " + points_text(*result.score), "of " + points_text(result.max_score)});
  return report::indented(report::table(rows, "rl"), 2);
}

Json decision_json(const Decision& decision, const ClassResults& grades,
                   const StudentRecord& entry) {
  Json json{{"number", decision.number}, {"kind", to_text(decision.kind)}};
  if (decision.kind <= Decision::Kind::set || decision.is_marking())
    json["points"] = json_number(decision.points);
  if (decision.is_marking()) json["criterion"] = decision.criterion;
  if (decision.kind == Decision::Kind::extend) json["until"] = iso_text(decision.until);
  if (decision.kind == Decision::Kind::pick) json["files"] = decision.files;
  json["who"] = decision.who;
  json["when"] = iso_text(decision.when);
  json["reason"] = decision.why;
  json["changed"] = !changed_since(decision, entry, grades.setup).empty();
  return json;
}

}  // namespace

Words circumstances(const ClassResults& grades, size_t index) {
  const StudentRecord& entry = grades.entries[index];
  Words lines;
  if (std::string when = times_text(grades, index); !when.empty()) lines.push_back(std::move(when));
  if (entry.work.version > 1) {
    lines.push_back(
        fmt::format("This is version {}; the store has the earlier ones too.", entry.work.version));
  }
  const GradeBreakdown& breakdown = grades.breakdowns[index];
  if (breakdown.breaks_policy) {
    lines.push_back("It breaks the course's rules. The tests gave it " +
                    points_text(*breakdown.tests_score) + ".");
  }
  for (const Decision& decision : entry.decisions) {
    const std::string change = changed_since(decision, entry, grades.setup);
    lines.push_back(fmt::format(
        "Decision {}: {}.{}{}", decision.number, decision_text(decision, grades.policy.zone),
        decision.is_undone ? " Undone." : "",
        change.empty() ? "" : " Check it again: " + change + " since then."));
  }
  return lines;
}

grading::Result for_student(const ClassResults& grades, size_t index) {
  grading::Result result = grading::without_edits(grades.sheet.results[index]);
  result.id = grades.sheet.titles[index];
  if (!result.score && !grades.breakdowns[index].breaks_policy) {
    result.message = "It has no grade yet. The course staff will look at it.";
  }
  return result;
}

std::string feedback_text(const ClassResults& grades, size_t index) {
  std::string text = report::feedback(for_student(grades, index), {});
  if (grades.breakdowns[index].steps.size() > 1)
    text += "\nYour grade\n" + arithmetic(grades, index);
  text += comments_as_text(grades, index);
  if (const std::string times = times_for_student(grades, index); !times.empty()) {
    text += "\n" + times + "\n";
  }
  return text;
}

std::string student_text(const ClassResults& grades, size_t index, const report::Style& style) {
  grading::Result result = grades.sheet.results[index];
  result.id = title_of(grades.entries[index]);
  std::string text = report::feedback(result, style);
  if (result.score) text += "\n" + style.bold("The grade") + "\n" + arithmetic(grades, index);
  text += comments_as_text(grades, index);
  const Words lines = circumstances(grades, index);
  if (!lines.empty()) text += "\n";
  for (const std::string& line : lines) text += report::wrapped(line, 2);
  if (const std::string command = reproduce_command(grades, index); !command.empty()) {
    text += "\n" + style.bold("To see it fail") + "\n  " + command + "\n";
  }
  return text;
}

std::string student_json(const ClassResults& grades, size_t index) {
  Json json{{"format", report::results_format}};
  json.update(as_json(grades.sheet.results[index]));
  add_breakdown(json, grades, index);
  json["reproduce"] = reproduce_command(grades, index);
  return json_text(json);
}

void add_breakdown(Json& json, const ClassResults& grades, size_t index) {
  const StudentRecord& entry = grades.entries[index];
  const GradeBreakdown& breakdown = grades.breakdowns[index];
  json["name"] = entry.name;
  json["tests_score"] = breakdown.tests_score ? json_number(*breakdown.tests_score) : Json();
  const Lateness& lateness = breakdown.lateness;
  json["handed_in"] = lateness.handed_in ? Json(entry.time) : Json();
  json["late"] = lateness.is_late;
  if (grades.policy.late.free_days > 0) json["free_days"] = lateness.free_days;
  if (!lateness.fault.empty()) json["time_fault"] = lateness.fault;
  if (const auto& commit = entry.work.receipt.commit) json["commit"] = commit->hash;
  json["due"] = lateness.due ? Json(iso_text(*lateness.due)) : Json();
  json["steps"] = Json::array();
  for (const GradeStep& step : breakdown.steps) {
    json["steps"].push_back(
        {{"code", step.code}, {"message", step.what}, {"points", json_number(step.points)}});
  }
  add_marks(json, grades, index);
  json["decisions"] = Json::array();
  for (const Decision& decision : entry.decisions) {
    if (decision.is_undone || decision.kind == Decision::Kind::undo) continue;
    json["decisions"].push_back(decision_json(decision, grades, entry));
  }
  if (!entry.banned_uses.empty()) json["banned"] = entry.banned_uses;
}

}  // namespace nonet::course
