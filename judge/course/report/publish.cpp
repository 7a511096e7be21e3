#include "judge/course/report/publish.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/os/interrupt.hpp"
#include "judge/base/os/parallel.hpp"
#include "judge/course/report/overview.hpp"
#include "judge/course/report/report_files.hpp"
#include "judge/course/report/report_stamp.hpp"
#include "judge/course/report/student_pages.hpp"
#include "judge/course/report/student_text.hpp"
#include "judge/course/report/summary.hpp"
#include "judge/report/output_folder.hpp"

namespace nonet::course {
namespace {

// Where one student's files go.
struct StudentPaths {
  std::string student;

  explicit StudentPaths(const StudentRecord& entry)
      : student(report::file_name_for(entry.work.id)) {}

  std::string page() const { return "report/students/" + student + ".html"; }
  std::string feedback_page() const { return "feedback/" + student + ".html"; }
  std::string feedback_text() const { return "feedback/" + student + ".txt"; }
  std::string drawing(const grading::Finding& finding) const {
    return "counterexamples/" + student + "." + report::file_name_for(finding.code) + ".svg";
  }

  // A name in an archive can be longer than a file system allows.
  std::string source(const std::string& name) const {
    fs::path path = fs::path("sources") / student;
    for (const fs::path& part : fs::path(name).relative_path()) {
      path /=
          part.native().size() > 200 || part == ".." ? report::file_name_for(part) : part.native();
    }
    return path;
  }
};

std::string_view drawing_of(const grading::Finding& finding) {
  return finding.counterexample ? finding.counterexample->svg : std::string_view();
}

std::set<std::string> students_file_names(CourseStore& store, const ClassResults& grades) {
  std::set<std::string> names;
  for (size_t index = 0; index < grades.entries.size(); ++index) {
    const StudentPaths paths(grades.entries[index]);
    names.insert({paths.page(), paths.feedback_page(), paths.feedback_text()});
    for (const std::string& name : store.file_names(grades.entries[index].work.bundle)) {
      names.insert(paths.source(name));
    }
    for (const grading::Finding& finding : grades.sheet.results[index].findings) {
      if (!drawing_of(finding).empty()) names.insert(paths.drawing(finding));
    }
  }
  return names;
}

void write_student(CourseStore& store, const ClassResults& grades, size_t index,
                   const std::vector<const ReviewItem*>& items) {
  throw_if_interrupted();
  const auto write = [&](const std::string& name, std::string_view contents) {
    write_report_file(grades.folder / name, contents);
  };
  const StudentPaths paths(grades.entries[index]);
  const std::vector<NamedBlob> files = store.files(grades.entries[index].work.bundle);
  write(paths.page(), student_page(grades, index, files, items));
  write(paths.feedback_page(), feedback_page(grades, index));
  write(paths.feedback_text(), feedback_text(grades, index));
  for (const NamedBlob& file : files) {
    try {
      write(paths.source(file.name), file.contents.text());
    } catch (const JudgeError& error) {
      spdlog::warn("{}", error.what());  // One student's odd name must not stop the reports.
    }
  }
  for (const grading::Finding& finding : grades.sheet.results[index].findings) {
    if (!drawing_of(finding).empty()) write(paths.drawing(finding), drawing_of(finding));
  }
}

// Returns the hashes for the stamp; `old_hashes` are those of the pages that are there now.
Words write_pages(CourseStore& store, const ClassResults& grades,
                  const std::vector<ReviewItem>& items, std::optional<size_t> only,
                  const Words& old_hashes) {
  const std::vector<NamedBlob> overview = overview_files(grades, items);
  std::set<std::string> names = students_file_names(store, grades);
  for (const NamedBlob& file : overview) names.insert("report/" + file.name);
  list_report_files(store, names);

  std::vector<std::vector<const ReviewItem*>> about(grades.entries.size());
  for (const ReviewItem& item : items) {
    for (const size_t index : item.entries) about[index].push_back(&item);
  }
  // Another Nonet makes other pages. The commands on them name the folder as it was typed.
  const std::string maker = file_stamp(own_program()) + grades.folder.native();
  const std::set<std::string> unchanged(old_hashes.begin(), old_hashes.end());
  Words hashes(grades.entries.size());
  parallel_for(grades.entries.size(), available_cores(), [&](size_t index) {
    hashes[index] =
        to_text(Hasher().add(maker, class_context(grades, index, about[index])).finish());
    if (only && index != *only && unchanged.contains(hashes[index])) return;
    write_student(store, grades, index, about[index]);
  });
  for (const NamedBlob& file : overview) {
    write_report_file(grades.folder / "report" / file.name, file.contents.text());
  }
  return hashes;
}

}  // namespace

void publish(CourseStore& store, const ClassResults& grades, const std::vector<ReviewItem>& items,
             std::optional<size_t> only) {
  if (!only) remove_abandoned_files(store);
  ReportStamp stamp = read_stamp(grades.folder).value_or(ReportStamp());
  write_stamp(grades.folder, {});
  report::write_results(grades.folder, grades.sheet, class_json(grades));
  if (grades.setup.shards == 0) stamp.pages = write_pages(store, grades, items, only, stamp.pages);
  stamp.contents = current_contents(store);
  // What a server has added meanwhile is not in these reports.
  if (store.outside_changes() == grades.read_at) write_stamp(grades.folder, stamp);
}

}  // namespace nonet::course
