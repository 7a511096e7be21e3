#include "judge/course/report/grade_text.hpp"

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::course {
namespace {

std::string handing_in_text(const ClassResults& grades, size_t index) {
  const Lateness& lateness = grades.breakdowns[index].lateness;
  const Zone& zone = grades.policy.zone;
  if (!lateness.handed_in) {
    if (!grades.entries[index].work.receipt.marked_late) {
      return lateness.due ? "The download does not say when it was handed in." : "";
    }
    if (!lateness.is_late || !lateness.due) return "The LMS marks it late, with no time.";
    return "The LMS marks it late, with no time (due " + to_text(*lateness.due, zone) + ").";
  }
  const std::string text = "Handed in " + to_text(*lateness.handed_in, zone);
  if (!lateness.due) return text + ".";
  const std::string due = " (due " + to_text(*lateness.due, zone) + ").";
  if (lateness.by == Duration{}) return text + ", on time" + due;
  return text + ", " + lateness_text(lateness.by) +
         (lateness.is_late ? " late" : " late, within the grace period") + due;
}

std::string extension_text(const ClassResults& grades, size_t index) {
  const Decision* extension = in_force(grades.entries[index].decisions, Decision::Kind::extend);
  const Policy& policy = grades.policy;
  if (extension == nullptr || extension->until < policy.deadline) return "";
  return fmt::format("The deadline was extended {}to {}.",
                     policy.deadline ? "from " + to_text(*policy.deadline, policy.zone) + " " : "",
                     to_text(extension->until, policy.zone));
}

std::string free_days_text(const ClassResults& grades, size_t index) {
  const int used = grades.breakdowns[index].lateness.free_days;
  if (used == 0) return "";
  return fmt::format(" That uses {}, and leaves {}.", count_of(used, "free day"),
                     grades.policy.late.free_days - grades.entries[index].days_spent - used);
}

}  // namespace

std::vector<StepText> step_texts(const ClassResults& grades, size_t index) {
  std::vector<StepText> texts;
  for (const GradeStep& step : grades.breakdowns[index].steps) {
    std::string points = report::signed_points(step.points);
    if (step.points == 0) points = "0";
    if (step.code == "tests") points = points_text(step.points);
    std::string what = printable_line(step.what);
    if (step.uncapped) {
      what += fmt::format(" ({}, but a grade stops at 0)", report::signed_points(*step.uncapped));
    }
    texts.push_back({points, what});
  }
  return texts;
}

std::string times_text(const ClassResults& grades, size_t index) {
  return std::string(trim(handing_in_text(grades, index) + free_days_text(grades, index) + " " +
                          extension_text(grades, index)));
}

std::string times_for_student(const ClassResults& grades, size_t index) {
  const Lateness& lateness = grades.breakdowns[index].lateness;
  const std::string extension = extension_text(grades, index);
  const bool tells_time =
      lateness.is_late || lateness.by > Duration{} || (lateness.handed_in && !extension.empty());
  return tells_time ? times_text(grades, index) : extension;
}

}  // namespace nonet::course
