#include "judge/course/report/report_stamp.hpp"

#include "judge/course/grades/free_days.hpp"

namespace nonet::course {
namespace {

constexpr const char* stamp_name = ".report-stamp";

}  // namespace

std::string current_contents(CourseStore& store) {
  Hasher hasher;
  hasher.add(to_text(store.contents_hash()));
  if (!store.setup().value().linked.empty()) {
    std::vector<StudentRecord> entries = read_entries(store).entries;
    count_spent_days(store, entries);
    for (const StudentRecord& entry : entries) hasher.add(entry.days_spent, entry.days_fault);
  }
  for (const char* name : {"results.json", "grades.csv", "report/index.html"}) {
    const fs::path path = store.folder() / name;
    hasher.add(is_file(path) ? read_file(path, mebibytes(4096)) : "");
  }
  return to_text(hasher.finish());
}

std::optional<ReportStamp> read_stamp(const fs::path& folder) {
  if (!is_file(folder / stamp_name)) return std::nullopt;
  const std::string text = read_file(folder / stamp_name, mebibytes(64));
  const auto [contents, pages] = cut(text, "\n");
  ReportStamp stamp;
  stamp.contents = contents;
  for (const std::string_view line : split_lines(pages)) stamp.pages.emplace_back(line);
  return stamp;
}

void write_stamp(const fs::path& folder, const ReportStamp& stamp) {
  const std::string text = stamp.contents + "\n" + join(stamp.pages, "\n");
  StagedFile(folder / stamp_name, text, StagedFile::Sync::none).commit();
}

}  // namespace nonet::course
