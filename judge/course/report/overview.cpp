#include "judge/course/report/overview.hpp"

#include <cmath>
#include <numeric>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/unicode.hpp"
#include "judge/course/report/bug_groups.hpp"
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

Json bug_values(const std::vector<BugGroup>& groups) {
  Json bugs = Json::array();
  for (const BugGroup& group : groups) {
    const size_t count = group.students.size();
    bugs.push_back({{"key", group.key},
                    {"count", count_of(count, "student")},
                    {"percent", std::to_string(percent(count, groups[0].students.size()))},
                    {"code", group.code},
                    {"gist", group.gist}});
    if (group.smallest != nullptr) {
      bugs.back()["example"] = {{"input", printable(group.smallest->input)},
                                {"expected", printable(group.smallest->expected)},
                                {"output", printable(group.smallest->output)}};
    }
  }
  return bugs;
}

std::string filter_key(ReviewItem::Kind kind) { return "review." + code_of(kind); }

Json row_of(const ClassResults& grades, size_t index) {
  const grading::Result& result = grades.sheet.results[index];
  return {{"student", title_of(grades.entries[index])},
          {"link", page_link(grades.entries[index])},
          {"language", result.language},
          {"verdict", to_text(result.verdict)},
          {"tone", tone_of(result.verdict)},
          {"score", result.score ? points_text(*result.score) : "–"},
          {"note", grades.sheet.note(index)}};
}

Json review_lists(const ClassResults& grades, const std::vector<ReviewItem>& items) {
  Json lists = Json::array();
  for (auto first = items.begin(); first != items.end();) {
    const auto end = std::find_if(
        first, items.end(), [&](const ReviewItem& other) { return other.kind != first->kind; });
    const size_t count = end - first;
    Json& list = lists.emplace_back();
    list["heading"] = heading_of(first->kind);
    list["key"] = filter_key(first->kind);
    list["has_students"] =
        std::any_of(first, end, [](const ReviewItem& item) { return !item.entries.empty(); });
    list["count"] = first->kind == ReviewItem::Kind::lateness ? first->entries.size() : count;
    list["is_open"] = first->kind <= ReviewItem::Kind::changed && count <= 5;
    list["unlisted"] = count - std::min(count, shown_item_limit);
    for (const ReviewItem& item : std::span(first, std::min(count, shown_item_limit))) {
      list["items"].push_back(review_values(item, item.entries, grades, "students/"));
    }
    first = end;
  }
  return lists;
}

// Every page reads the class from this one script, since a page that is opened from a file can't
// fetch JSON. assets/selection.js describes the data.
std::string class_script(const ClassResults& grades, const std::vector<ReviewItem>& items,
                         const std::vector<BugGroup>& bugs) {
  Json students = Json::array();
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    Json& student = students.emplace_back(row_of(grades, index));
    student.erase("tone");
    Words labels = mapped(grades.sheet.results[index].findings, &grading::Finding::code);
    for (const std::string_view remark : split(grades.sheet.remarks[index], ',')) {
      labels.emplace_back(trim(remark));
    }
    student["labels"] = labels;
    student["filters"] = Json::array();
  }
  Json filters = Json::object();
  const auto add_filter = [&](const std::string& key, const std::string& name,
                              const std::vector<size_t>& members) {
    filters[key] = name;
    for (const size_t index : members) students[index]["filters"].push_back(key);
  };
  for (const BugGroup& bug : bugs) add_filter(bug.key, bug.code, bug.students);
  for (const ReviewItem& item : items) {
    add_filter(filter_key(item.kind), code_of(item.kind), item.entries);
  }
  Json data = Json::object();
  data["filters"] = std::move(filters);
  data["students"] = std::move(students);
  return "window.classData = " + json_text(data, -1);
}

std::string overview_page(const ClassResults& grades, const std::vector<ReviewItem>& items,
                          const std::vector<BugGroup>& bugs) {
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
  values["bug_list"] = bug_values(bugs);
  values["has_concerns"] = !items.empty();
  values["concern_lists"] = review_lists(grades, items);
  values["rows"] = std::move(rows);
  return render_page("overview", values);
}

}  // namespace

std::vector<NamedBlob> overview_files(const ClassResults& grades,
                                      const std::vector<ReviewItem>& items) {
  const std::vector<BugGroup> bugs = bug_groups(grades);
  std::vector<NamedBlob> files;
  const auto add = [&](const char* name, std::string text) {
    files.push_back({name, Blob(std::move(text))});
  };
  add("report.css", report_styles());
  for (const char* name : {"selection.js", "report.js", "student.js"}) {
    add(name, std::string(report_script(name)));
  }
  add("class.js", class_script(grades, items, bugs));
  add("index.html", overview_page(grades, items, bugs));
  return files;
}

}  // namespace nonet::course
