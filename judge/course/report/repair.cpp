#include "judge/course/report/repair.hpp"

#include <spdlog/spdlog.h>

#include "judge/course/report/publish.hpp"
#include "judge/course/report/report_files.hpp"
#include "judge/course/report/report_stamp.hpp"
#include "judge/report/output_folder.hpp"

namespace nonet::course {
namespace {

bool is_up_to_date(CourseStore& store) {
  const std::optional<ReportStamp> stamp = read_stamp(store.folder());
  return stamp && stamp->contents == current_contents(store);
}

// The caller holds the folder's lock.
void repair_locked(CourseStore& store) {
  if (is_up_to_date(store)) return remove_abandoned_files(store);
  report::prepare_output_folder(store.folder());
  const ClassResults grades = read_class_results(store);
  publish(store, grades, review(store, grades));
  spdlog::info("the reports in {} were out of date, so they have been written again",
               to_text(store.folder()));
}

void repair_if_free(CourseStore& store) {
  if (store.holds_lock()) return repair_locked(store);
  if (store.is_read_only()) {
    if (!read_stamp(store.folder()) || is_up_to_date(store)) return;
    throw InputError("the folder is read-only");
  }
  if (is_up_to_date(store) && staged_report_files(store).empty()) return;
  if (const auto lock = store::FolderLock::for_repair(store.folder())) repair_locked(store);
}

}  // namespace

void repair_reports(CourseStore& store) {
  try {
    repair_if_free(store);
  } catch (const std::runtime_error& error) {
    spdlog::warn(
        "grades.csv and the other reports in {} may be out of date, and can't be written again: "
        "{}. This command does not use them",
        to_text(store.folder()), error.what());
  }
}

}  // namespace nonet::course
