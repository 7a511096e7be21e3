#include "judge/course/report/student_pages.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/report/grade_text.hpp"
#include "judge/course/report/mark_text.hpp"
#include "judge/course/report/page_values.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/course/review/commands.hpp"
#include "judge/report/feedback.hpp"

namespace nonet::course {
namespace {

constexpr size_t shown_source_limit = 200 << 10;

// In an <img>, a drawing can run no script and fetch nothing.
std::string picture_address(std::string_view svg) {
  return "data:image/svg+xml;base64," + base64_encode(svg);
}

Json finding_values(const grading::Finding& finding) {
  Json values{{"code", printable_line(finding.code)}, {"says", printable(finding.message)}};
  values["edit"] = printable(finding.edit);
  if (const auto& example = finding.counterexample) {
    values["example"] = {{"picture", example->svg.empty() ? "" : picture_address(example->svg)},
                         {"note", printable(example->note)},
                         {"input", printable(example->input)},
                         {"expected", show_invisibles(example->expected)},
                         {"output", show_invisibles(example->output)}};
  }
  return values;
}

Json group_values(const grading::GroupResult& group) {
  return {{"name", printable_line(group.name)},
          {"verdict", group.cases_run == 0 ? "skipped" : to_text(group.verdict)},
          {"tone", group.cases_run == 0 ? "" : tone_of(group.verdict)},
          {"passed", fmt::format("{}/{}", group.cases_passed, group.cases)},
          {"points", report::group_points(group)},
          {"note", printable_line(report::group_note(group))}};
}

// The line of a diff that starts with ? marks a column of the line above it.
Json diff_values(std::string_view diff) {
  Json lines = Json::array();
  for (const std::string_view line : split_lines(diff)) {
    const char* kind = line.starts_with('-')   ? "expected"
                       : line.starts_with('+') ? "actual"
                       : line.starts_with('?') ? "marker"
                                               : "";
    lines.push_back({{"kind", kind}, {"text", line}});
  }
  return lines;
}

Json listed_values(const grading::ListedCase& one) {
  return {{"name", printable_line(one.group + "/" + one.name)},
          {"verdict", to_text(one.verdict)},
          {"tone", tone_of(one.verdict)},
          {"reason", printable(one.reason)},
          {"place", one.place ? one.place->in_words() : ""},
          {"says", report::short_message(one)},
          {"has_diff", !one.diff.empty()},
          {"diff", diff_values(one.diff)}};
}

// What depends on other students. A concern names them only if it is about likeness to them.
Json context_values(const ClassResults& grades, size_t index,
                    const std::vector<const ReviewItem*>& items) {
  Json values{{"link", page_link(grades.entries[index])},
              {"student", title_of(grades.entries[index])}};
  if (index > 0) values["previous"] = page_link(grades.entries[index - 1]);
  if (index + 1 < grades.entries.size()) values["next"] = page_link(grades.entries[index + 1]);
  for (const ReviewItem* item : items) {
    std::span<const size_t> named;
    if (item->kind == ReviewItem::Kind::identical) named = item->entries;
    values["concerns"].push_back(review_values(*item, named, grades, ""));
  }
  return values;
}

Json source_values(const NamedBlob& file, size_t& bytes_left) {
  const std::string text = unix_line_ends(to_utf8(file.contents.text()));
  const std::string_view shown = clip(text, bytes_left);
  bytes_left -= shown.size();
  std::string numbers;
  const size_t lines = split_lines(shown).size();
  for (size_t line = 1; line <= lines; ++line) numbers += std::to_string(line) + "\n";
  return {{"name", printable_line(file.name)},
          {"text", printable(shown)},
          {"numbers", numbers},
          {"is_cut", shown.size() < text.size()}};
}

}  // namespace

Json result_values(const grading::Result& result) {
  Json values{
      {"verdict", to_text(result.verdict)},
      {"tone", tone_of(result.verdict)},
      {"in_words", grading::in_words(result.verdict)},
      {"score", result.score ? points_text(*result.score) : ""},
      {"max_score", points_text(result.max_score)},
      {"message", printable(result.message)},
      {"repairs", printable_line(join(result.repairs, "; "))},
      {"penalty", result.penalty > 0 ? points_text(result.penalty) : ""},
      {"has_tests", result.cases_run > 0 && (!result.groups.empty() || result.visible_failure)},
      {"has_groups", !result.groups.empty()},
      {"failures", trim(report::failures(result, {}))}};
  if (result.verdict != grading::Verdict::ac) {
    values["compiler_output"] = printable(trim(result.compiler_output));
  }
  for (const auto& group : result.groups) values["groups"].push_back(group_values(group));
  values["has_cases"] = !result.visible_cases.empty();
  for (const auto& one : result.visible_cases) values["cases"].push_back(listed_values(one));
  for (const auto& one : result.findings) values["findings"].push_back(finding_values(one));
  return values;
}

Json grade_values(const ClassResults& grades, size_t index, const grading::Result& result) {
  Json values = result_values(result);
  values["problem"] = printable_line(grades.setup.title);
  values["student"] = title_of(grades.entries[index]);
  for (const CommentText& one : comment_texts(grades, index)) {
    values["has_comments"] = true;
    values["comments"].push_back(
        {{"heading", one.heading}, {"code", one.code}, {"text", one.text}});
  }
  const std::vector<StepText> steps = step_texts(grades, index);
  values["has_steps"] = steps.size() > 1;
  for (const StepText& step : steps) {
    values["steps"].push_back({{"what", step.what}, {"points", step.points}});
  }
  return values;
}

std::string student_page(const ClassResults& grades, size_t index,
                         const std::vector<NamedBlob>& files,
                         const std::vector<const ReviewItem*>& items) {
  Json values = grade_values(grades, index, grades.sheet.results[index]);
  values.update(context_values(grades, index, items));
  values["circumstances"] = circumstances(grades, index);
  values["reproduce"] = reproduce_command(grades, index);
  values["other_files"] = printable_line(join(grades.entries[index].work.other_files, ", "));
  size_t bytes_left = shown_source_limit;
  for (const NamedBlob& file : files) values["files"].push_back(source_values(file, bytes_left));
  return render_page("student", values);
}

std::string class_context(const ClassResults& grades, size_t index,
                          const std::vector<const ReviewItem*>& items) {
  return json_text(context_values(grades, index, items), -1);
}

std::string feedback_page(const ClassResults& grades, size_t index) {
  Json values = grade_values(grades, index, for_student(grades, index));
  values["styles"] = report_styles();
  values["times"] = times_for_student(grades, index);
  return render_page("feedback", values);
}

}  // namespace nonet::course
