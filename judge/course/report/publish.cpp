#include "judge/course/report/publish.hpp"

#include <mutex>

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/os/parallel.hpp"
#include "judge/course/report/overview.hpp"
#include "judge/course/report/page_values.hpp"
#include "judge/course/report/student_pages.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/course/report/summary.hpp"
#include "judge/report/output_folder.hpp"

namespace nonet::course {
namespace {

// Writes files below the store's folder, and removes those that it wrote before and no others.
// Threads may share it.
class ReportWriter {
 public:
  explicit ReportWriter(CourseStore& store) : store_(store), before_(store.written()) {}

  void put(const std::string& name, std::string_view contents) {
    {
      const std::scoped_lock lock(mutex_);
      written_.insert(name);
    }
    const fs::path path = store_.folder() / name;
    std::error_code absent;
    const auto size = fs::file_size(path, absent);
    if (!absent && size == contents.size() && read_file(path, {size}) == contents) return;
    if (absent) fs::create_directories(path.parent_path(), absent);
    StagedFile(path, contents, StagedFile::Sync::none).commit();
  }

  // Removes the earlier files that start with `prefix`, except those in `wanted`. Folders left
  // empty are removed too, except the top one, where other threads are writing.
  std::set<std::string> clear(const std::string& prefix,
                              const std::set<std::string>& wanted) const {
    std::set<std::string> removed;
    for (auto at = before_.lower_bound(prefix); at != before_.end() && at->starts_with(prefix);
         ++at) {
      if (wanted.contains(*at)) continue;
      removed.insert(*at);
      std::error_code in_use;
      for (fs::path path = *at; path.has_parent_path() && !in_use; path = path.parent_path()) {
        fs::remove(store_.folder() / path, in_use);
      }
    }
    return removed;
  }

  void finish(bool is_whole) {
    std::set<std::string> added;
    std::ranges::set_difference(written_, before_, std::inserter(added, added.end()));
    const auto removed = is_whole ? clear("", written_) : std::set<std::string>();
    if (!added.empty() || !removed.empty()) store_.note_written(added, removed);
  }

 private:
  CourseStore& store_;
  std::set<std::string> before_;
  std::mutex mutex_;
  std::set<std::string> written_;
};

// A name in an archive can be longer than a file system allows.
std::string source_path(const std::string& student, const NamedBlob& file) {
  fs::path path = fs::path("sources") / student;
  for (const fs::path& part : fs::path(file.name).relative_path()) {
    path /=
        part.native().size() > 200 || part == ".." ? report::file_name_for(part) : part.native();
  }
  return path;
}

void put_sources(ReportWriter& writer, const std::string& student,
                 const std::vector<NamedBlob>& files) {
  std::set<std::string> paths;
  for (const NamedBlob& file : files) paths.insert(source_path(student, file));
  // Where the last version had a file, this one may have a folder.
  writer.clear("sources/" + student + "/", paths);
  for (const NamedBlob& file : files) {
    try {
      writer.put(source_path(student, file), file.contents.text());
    } catch (const JudgeError& error) {
      spdlog::warn("{}", error.what());  // One student's odd name must not stop the reports.
    }
  }
}

void put_student(ReportWriter& writer, CourseStore& store, const ClassResults& grades, size_t index,
                 const std::vector<const ReviewItem*>& items) {
  throw_if_interrupted();
  const std::string name = report::file_name_for(grades.entries[index].work.id);
  const std::vector<NamedBlob> files = store.files(grades.entries[index].work.bundle);
  writer.put("report/students/" + name + ".html", student_page(grades, index, files, items));
  writer.put("feedback/" + name + ".html", feedback_page(grades, index));
  writer.put("feedback/" + name + ".txt", feedback_text(grades, index));
  put_sources(writer, name, files);
  for (const grading::Finding& finding : grades.sheet.results[index].findings) {
    if (!finding.counterexample || finding.counterexample->svg.empty()) continue;
    writer.put("counterexamples/" + name + "." + report::file_name_for(finding.code) + ".svg",
               finding.counterexample->svg);
  }
}

}  // namespace

void publish(CourseStore& store, const ClassResults& grades, const std::vector<ReviewItem>& items,
             std::optional<size_t> only) {
  report::write_results(grades.folder, grades.sheet, class_json(grades));
  if (grades.setup.shards > 0) return;

  ReportWriter writer(store);
  writer.put("report/report.css", report_styles());
  writer.put("report/report.js", report_script());
  writer.put("report/index.html", overview_page(grades, items));
  std::vector<std::vector<const ReviewItem*>> about(grades.entries.size());
  for (const ReviewItem& item : items) {
    for (const size_t index : item.entries) about[index].push_back(&item);
  }
  parallel_for(grades.entries.size(), available_cores(), [&](size_t index) {
    if (only.value_or(index) == index) put_student(writer, store, grades, index, about[index]);
  });
  writer.finish(!only);
}

}  // namespace nonet::course
