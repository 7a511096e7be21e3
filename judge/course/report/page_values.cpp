#include "judge/course/report/page_values.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text/escape.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/review/review_text.hpp"
#include "judge/page/page.hpp"
#include "judge/report/output_folder.hpp"

namespace nonet::embedded {
const Assets& course_assets();
}

namespace nonet::course {
namespace {

constexpr size_t linked_student_limit = 30;

}  // namespace

std::string report_styles() {
  return std::string(page::style_sheet()).append(embedded::course_assets().at("report.css"));
}

std::string_view report_script(std::string_view name) { return embedded::course_assets().at(name); }

std::string render_page(std::string_view name, const Json& values) {
  return page::render(embedded::course_assets(), name, values);
}

std::string page_link(const StudentRecord& entry) {
  return url_encode(report::file_name_for(entry.work.id)) + ".html";
}

const char* tone_of(grading::Verdict verdict) {
  using grading::Verdict;
  if (verdict == Verdict::ac) return "good";
  if (verdict == Verdict::set) return "";
  return verdict == Verdict::pe || verdict >= Verdict::je ? "doubtful" : "bad";
}

Json review_values(const ReviewItem& item, std::span<const size_t> named,
                   const ClassResults& grades, const std::string& students) {
  Json values{{"heading", heading_of(item.kind)}, {"subject", printable_line(item.subject)},
              {"what", printable(item.what)},     {"commands", join(item.commands, "\n")},
              {"students", Json::array()},        {"more", 0}};
  values["has_names"] = !item.subject.empty() || !named.empty();
  if (!item.subject.empty()) return values;
  const size_t shown = std::min(named.size(), linked_student_limit);
  for (const size_t index : named.first(shown)) {
    values["students"].push_back({{"title", title_of(grades.entries[index])},
                                  {"link", students + page_link(grades.entries[index])}});
  }
  values["more"] = named.size() - shown;
  return values;
}

}  // namespace nonet::course
