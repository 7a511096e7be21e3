#include "judge/report/output_folder.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/cache/hash.hpp"
#include "judge/base/formats/csv.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/report/results_json.hpp"

namespace nonet::report {
namespace {

constexpr size_t file_name_limit = 100;

bool has_judge_error(const std::string& results_text) {
  const Json results = Json::parse(results_text, nullptr, false);
  return results.contains("submissions") &&
         std::ranges::any_of(results["submissions"], [](const Json& one) {
           return one.contains("verdict") && one["verdict"] == "JE";
         });
}

// If the new results have a JE, keeps a copy of the old results.json until a grading has no JE.
void keep_last_complete(const fs::path& folder, const ResultSet& result_set) {
  const fs::path kept = folder / "results.before-errors.json";
  std::error_code ignored;
  if (result_set.count(grading::Verdict::je) == 0) {
    fs::remove(kept, ignored);
  } else if (is_file(folder / "results.json") && !is_file(kept)) {
    const std::string old = Blob::of_file(folder / "results.json").text();
    if (!has_judge_error(old)) write_file(kept, old);
  }
}

}  // namespace

void prepare_output_folder(const fs::path& folder) {
  make_folder(folder);
  const fs::path old = folder / "results.json";
  if (!is_file(old)) return;
  const std::string head = Blob::of_file(old).head(4096);
  const size_t digits = head.find_first_of("0123456789", head.find("\"format\""));
  int format = 0;
  if (digits != std::string::npos) std::from_chars(&head[digits], &head.back() + 1, format);
  if (format > results_format) {
    throw InputError(
        fmt::format("{} has format {}, and this Nonet writes format {}; upgrade "
                    "Nonet, or choose another --out",
                    to_text(old), format, results_format));
  }
}

void write_results(const fs::path& folder, const ResultSet& result_set, const std::string& json) {
  StagedFile results(folder / "results.json", json);
  StagedFile grades(folder / "grades.csv", grades_csv(result_set));
  keep_last_complete(folder, result_set);
  results.commit();
  grades.commit();
}

std::string file_name_for(const std::string& text) {
  std::string name = replace_all(replace_all(printable_line(text), "%", "%25"), "/", "%2F");
  if (name.starts_with('.')) name.replace(0, 1, "%2E");
  if (!name.empty() && name.size() <= file_name_limit) return name;
  return fmt::format("{}%{:.16}", clip(name, file_name_limit),
                     nonet::to_text(Hasher().add(text).finish()));
}

std::string grades_csv(const ResultSet& result_set) {
  std::string text = csv_row(
      {"id", "language", "verdict", "score", "max_score", "cases_passed", "cases_run", "notes"});
  for (const grading::Result& result : result_set.results) {
    text += csv_row({result.id, result.language, to_text(result.verdict),
                     result.score ? points_text(*result.score) : "", points_text(result.max_score),
                     std::to_string(result.cases_passed), std::to_string(result.cases_run),
                     one_line_note(result)});
  }
  return text;
}

}  // namespace nonet::report
