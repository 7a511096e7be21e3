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
bool repair_locked(CourseStore& store) {
  if (is_up_to_date(store)) {
    remove_abandoned_files(store);
    return false;
  }
  report::prepare_output_folder(store.folder());
  const ClassResults grades = read_class_results(store);
  publish(store, grades, review(store, grades));
  return true;
}

}  // namespace

bool update_reports(CourseStore& store) {
  if (store.holds_lock()) return repair_locked(store);
  if (store.is_read_only()) {
    if (!read_stamp(store.folder()) || is_up_to_date(store)) return false;
    throw InputError("the folder is read-only");
  }
  if (is_up_to_date(store) && staged_report_files(store).empty()) return false;
  const auto lock = store::FolderLock::for_repair(store.folder());
  return lock && repair_locked(store);
}

void repair_reports(CourseStore& store) {
  try {
    // In a term's folder, it is usual for the reports to be a little behind.
    if (!update_reports(store) || store.setup().value().is_in_term) return;
    spdlog::info("the reports in {} were out of date, so they have been written again",
                 to_text(store.folder()));
  } catch (const std::runtime_error& error) {
    spdlog::warn(
        "grades.csv and the other reports in {} may be out of date, and can't be written again: "
        "{}. This command does not use them",
        to_text(store.folder()), error.what());
  }
}

}  // namespace nonet::course
