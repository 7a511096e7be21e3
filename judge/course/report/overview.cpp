#include "judge/course/report/overview.hpp"

#include <cmath>
#include <numeric>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/course/report/page_values.hpp"
#include "judge/course/report/summary.hpp"
#include "judge/course/review/review_text.hpp"

namespace nonet::course {
namespace {

constexpr size_t bin_count = 11;  // the last is for full marks
constexpr size_t shown_item_limit = 50;

long percent(size_t part, size_t whole) {
  return whole == 0 ? 0
                    : std::lround(100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

Json figures_of(std::vector<double> scores, const ClassResults& grades) {
  Json figures{{"submissions", std::to_string(grades.entries.size())},
               {"accepted", std::to_string(grades.sheet.count(grading::Verdict::ac))},
               {"ungraded", grades.entries.size() - scores.size()}};
  if (scores.empty()) return figures;
  std::ranges::sort(scores);
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  figures["mean"] = fmt::format("{:.1f}", sum / static_cast<double>(scores.size()));
  figures["median"] =
      points_text((scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2);
  return figures;
}

Json histogram_of(const std::vector<double>& scores, double max_score) {
  std::array<size_t, bin_count> counts{};
  for (const double score : scores) {
    const double tenths = max_score > 0 ? 10 * score / max_score + 1e-9 : 10;
    ++counts[std::min(static_cast<size_t>(std::clamp(tenths, 0.0, 10.0)), bin_count - 1)];
  }
  Json bins = Json::array();
  for (size_t bin = 0; bin < bin_count; ++bin) {
    bins.push_back({{"from", std::to_string(10 * bin)},
                    {"count", std::to_string(counts[bin])},
                    {"height", std::to_string(percent(counts[bin], std::ranges::max(counts)))}});
  }
  return bins;
}

Json pass_rates_of(const ClassResults& grades) {
  std::vector<std::pair<std::string, size_t>> passed;
  size_t tested = 0;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    if (!grades.breakdowns[index].tests_score) continue;
    ++tested;
    const auto& groups = grades.sheet.results[index].groups;
    passed.resize(std::max(passed.size(), groups.size()));
    for (size_t at = 0; at < groups.size(); ++at) {
      passed[at].first = groups[at].name;
      passed[at].second += grading::passes(groups[at].verdict) ? 1 : 0;
    }
  }
  Json rates = Json::array();
  for (const auto& [name, count] : passed) {
    rates.push_back({{"name", printable_line(name)},
                     {"passed", fmt::format("{} of {}", count, tested)},
                     {"percent", std::to_string(percent(count, tested))}});
  }
  return rates;
}

// The first sentence of a finding, reworded for staff. The rest differs from student to student.
std::string gist_of(const grading::Finding& finding) {
  if (finding.code == "undefined-behaviour") return "The program has undefined behaviour.";
  const std::string_view text = finding.message;
  std::string gist = printable(text.substr(0, std::min(text.find(". "), text.size() - 1) + 1));
  return replace_all(replace_all(gist, "Your ", "The "), " your ", " the ");
}

// Adds to each of `rows` the numbers of its bugs, for the script to filter by.
Json bugs_of(const ClassResults& grades, Json& rows) {
  using Bug = std::pair<std::string, std::string>;
  std::map<Bug, std::vector<size_t>> by_bug;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    const grading::Result& result = grades.sheet.results[index];
    for (const auto& one : result.findings) by_bug[{one.code, gist_of(one)}].push_back(index);
    if (!result.findings.empty() || grading::passes(result.verdict)) continue;
    if (!result.score || result.verdict == grading::Verdict::set) continue;
    std::string gist = grading::in_words(result.verdict);
    gist[0] = static_cast<char>(gist[0] & ~0x20);
    if (result.first_failure) gist += ", first in the group " + result.first_failure->group;
    by_bug[{to_text(result.verdict), printable(gist) + "."}].push_back(index);
  }
  std::vector<std::pair<Bug, std::vector<size_t>>> sorted(by_bug.begin(), by_bug.end());
  std::ranges::stable_sort(sorted, std::greater(), [](auto& bug) { return bug.second.size(); });
  Json bugs = Json::array();
  for (const auto& [bug, students] : sorted) {
    const std::string number = std::to_string(bugs.size() + 1);
    bugs.push_back({{"number", number},
                    {"count", count_of(students.size(), "student")},
                    {"percent", std::to_string(percent(students.size(), sorted[0].second.size()))},
                    {"code", printable_line(bug.first)},
                    {"gist", bug.second}});
    for (const size_t index : students) rows[index]["bugs"].get_ref<std::string&>() += number + " ";
  }
  return bugs;
}

Json row_of(const ClassResults& grades, size_t index) {
  const grading::Result& result = grades.sheet.results[index];
  return {{"student", title_of(grades.entries[index])},
          {"link", page_link(grades.entries[index])},
          {"language", result.language},
          {"verdict", to_text(result.verdict)},
          {"tone", tone_of(result.verdict)},
          {"score", result.score ? points_text(*result.score) : "–"},
          {"note", grades.sheet.note(index)},
          {"bugs", ""}};
}

Json review_lists(const ClassResults& grades, const std::vector<ReviewItem>& items) {
  Json lists = Json::array();
  for (auto first = items.begin(); first != items.end();) {
    const auto end = std::find_if(
        first, items.end(), [&](const ReviewItem& other) { return other.kind != first->kind; });
    const size_t count = end - first;
    Json& list = lists.emplace_back();
    list["heading"] = heading_of(first->kind);
    list["count"] = first->kind == ReviewItem::Kind::lateness ? first->entries.size() : count;
    list["is_open"] = first->kind <= ReviewItem::Kind::changed && count <= 5;
    list["unlisted"] = count - std::min(count, shown_item_limit);
    for (const ReviewItem& item : std::span(first, std::min(count, shown_item_limit))) {
      list["items"].push_back(review_values(item, grades, "students/"));
    }
    first = end;
  }
  return lists;
}

}  // namespace

std::string overview_page(const ClassResults& grades, const std::vector<ReviewItem>& items) {
  std::vector<double> scores;
  Json rows = Json::array();
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    if (const auto& score = grades.sheet.results[index].score) scores.push_back(*score);
    rows.push_back(row_of(grades, index));
  }
  Json values = figures_of(scores, grades);
  values["problem"] = printable_line(grades.setup.title);
  values["max_score"] = points_text(grades.setup.max_score);
  values["notes"] = class_notes(grades);
  values["bins"] = histogram_of(scores, grades.setup.max_score);
  values["rates"] = pass_rates_of(grades);
  values["bug_list"] = bugs_of(grades, rows);
  values["has_concerns"] = !items.empty();
  values["concern_lists"] = review_lists(grades, items);
  values["rows"] = std::move(rows);
  return render_page("overview", values);
}

}  // namespace nonet::course
