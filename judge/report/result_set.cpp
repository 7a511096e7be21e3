#include "judge/report/result_set.hpp"

#include <cmath>

#include <fmt/format.h>

#include "judge/base/text/unicode.hpp"

namespace nonet::report {
namespace {

using grading::Result;
using grading::Verdict;

std::string totals(const ResultSet& result_set) {
  Words counts;
  for (int number = 0; number <= static_cast<int>(Verdict::set); ++number) {
    const auto verdict = static_cast<Verdict>(number);
    if (const size_t count = result_set.count(verdict)) {
      counts.push_back(fmt::format("{} {}", count, to_text(verdict)));
    }
  }
  double sum = 0;
  size_t scored = 0;
  for (const Result& result : result_set.results) {
    sum += result.score.value_or(0);
    scored += result.score ? 1 : 0;
  }
  std::string text =
      count_of(result_set.results.size(), "submission") + ": " + join(counts, ", ") + ".";
  if (scored > 0) {
    text += fmt::format(" Mean score {:.1f} of {}.", sum / static_cast<double>(scored),
                        points_text(result_set.results.front().max_score));
  }
  return text + "\n";
}

std::string title_in(const ResultSet& result_set, const Result& result) {
  return result_set.titles.empty() ? result.id
                                   : result_set.titles[&result - result_set.results.data()];
}

std::string without_a_score(const ResultSet& result_set, const Style& style) {
  std::string text;
  for (const Result& result : result_set.results) {
    if (result.score) continue;
    text += wrapped(fmt::format("{} {}: {}", style.verdict(result.verdict),
                                title_in(result_set, result), printable(result.message)),
                    2);
  }
  return text.empty() ? "" : "\n" + style.bold("These have no score yet:") + "\n" + text;
}

}  // namespace

size_t ResultSet::count(Verdict verdict) const {
  return std::ranges::count(results, verdict, &Result::verdict);
}

std::string ResultSet::note(size_t index) const {
  Words parts{short_note(results[index]), remarks.empty() ? "" : remarks[index]};
  std::erase(parts, "");
  return join(parts, ", ");
}

std::string one_line_note(const Result& result) {
  Words codes = mapped(result.findings, &grading::Finding::code);
  std::erase_if(codes, [](const std::string& code) {
    return code == grading::failing_input || code == grading::suspect_line;
  });
  if (!result.message.empty()) return result.message;
  if (!codes.empty()) return join(codes, ", ");
  if (!result.first_failure) return "";
  const grading::FailedCase& failure = *result.first_failure;
  return failure.reason.empty() ? "fails " + failure.group + "/" + failure.name : failure.reason;
}

std::string short_note(const Result& result) {
  const std::string note = one_line_note(result);
  return printable_line(
      note.substr(0, std::min({note.find(": "), note.find("; "), note.find('\n')})));
}

std::string signed_points(double points) {
  return (points < 0 ? "-" : "+") + points_text(std::abs(points));
}

std::string class_summary(const ResultSet& result_set, const Style& style) {
  std::vector<TableRow> rows{{"Submission", "Language", "Verdict", "Score", "Passed", "Notes"}};
  for (std::string& heading : rows.front()) heading = style.bold(heading);
  for (const Result& result : result_set.results) {
    rows.push_back(
        {title_in(result_set, result), result.language, style.verdict(result.verdict),
         result.score ? points_text(*result.score) : "-",
         result.cases_run == 0 ? "-" : fmt::format("{}/{}", result.cases_passed, result.cases_run),
         result.score ? result_set.note(&result - result_set.results.data()) : "see below"});
  }
  std::string text = table(rows, "lllrrl") + "\n" + totals(result_set);
  if (!result_set.ignored.empty()) {
    text += wrapped("Ignored, as they are not submissions: " + join(result_set.ignored, ", "), 0);
  }
  return text + without_a_score(result_set, style);
}

}  // namespace nonet::report
