#include "judge/cli/gradebook.hpp"

#include <spdlog/spdlog.h>

#include "judge/base/formats/json_fields.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/cli/course_commands.hpp"
#include "judge/course/report/gradebook_grades.hpp"
#include "judge/course/report/repair.hpp"
#include "judge/course/review/class_failure.hpp"
#include "judge/course/review/review_text.hpp"
#include "judge/lms/gradebook/feedback.hpp"

namespace nonet::cli {
namespace {

struct GradebookArguments : FolderArguments {
  std::string lms;
  std::string sheet;
  std::string out;
  std::string feedback;
  bool skip_held = false;
  bool is_confirmed = false;
  bool ignore_times = false;
  lms::GradebookRequest request;
};

// Even without --feedback, the zip is made if the work came from this Canvas or Moodle.
std::vector<archive::ZipEntry> feedback_to_zip(const GradebookArguments& arguments,
                                               const lms::GradebookRequest& request) {
  const bool takes_feedback =
      request.lms == submission::Lms::canvas || request.lms == submission::Lms::moodle;
  if (arguments.feedback.empty() && !takes_feedback) return {};
  try {
    return lms::feedback_entries(request.lms, request.marks);
  } catch (const InputError& error) {
    if (!arguments.feedback.empty()) throw;
    spdlog::warn("no feedback zip: {}", error.what());
    return {};
  }
}

void require_new_file(const fs::path& file, const fs::path& sheet) {
  std::error_code absent;
  if (is_folder(file) || fs::equivalent(file, sheet, absent)) {
    throw InputError(to_text(file) + (is_folder(file) ? " is a folder" : " is the sheet itself") +
                     "; name a new file to write");
  }
  make_folder(fs::absolute(file).parent_path());
}

std::string moodle_upload_order(const fs::path& worksheet, const fs::path& zip) {
  return report::wrapped(
      fmt::format("Upload the worksheet {} first, and then {}. After the zip, Moodle skips the "
                  "worksheet's grades, unless you tick \"Allow updating records that have been "
                  "modified more recently in Moodle than in the spreadsheet\".",
                  to_text(worksheet), to_text(zip)),
      0);
}

Exit write_gradebook(const GradebookArguments& arguments) {
  course::CourseStore store(arguments.folder, course::CourseStore::Use::read);
  course::repair_reports(store);
  const course::ClassResults grades = course::read_class_results(store);
  if (const auto failure = course::class_failure(grades); failure && !arguments.is_confirmed) {
    throw InputError("nothing was written.\n" + course::review_text({*failure}, grades, {}) +
                     "If you have checked, and the grades are right, confirm that with --yes.");
  }
  lms::GradebookRequest request = arguments.request;
  read_json(lower(arguments.lms), request.lms);
  request.sheet = arguments.sheet;
  if (request.encoding.empty()) request.encoding = grades.setup.encoding;
  course::add_grades(request, store, grades, arguments.skip_held);
  if (!arguments.ignore_times) course::require_readable_times(grades);
  const lms::FilledSheet filled = lms::fill_gradebook(request);
  for (size_t at = 0; at < request.marks.size(); ++at) request.marks[at].owners = filled.owners[at];
  const std::vector<archive::ZipEntry> feedback = feedback_to_zip(arguments, request);

  const fs::path out = arguments.out;
  const fs::path zip = arguments.feedback.empty()
                           ? out.parent_path() / (out.stem().native() + "-feedback.zip")
                           : fs::path(arguments.feedback);
  for (const fs::path& file : {out, zip}) require_new_file(file, request.sheet);
  write_file(out, filled.bytes);
  std::string text = fmt::format("Wrote {}: {} in the column {}.\n", to_text(out),
                                 count_of(filled.rows, "grade"), in_quotes(filled.column));
  if (!feedback.empty()) {
    archive::write_zip(zip, feedback);
    text += fmt::format("Wrote {}: the students' feedback.\n", to_text(zip));
    if (const auto ids = lms::without_feedback(request.lms, request.marks); !ids.empty()) {
      text += report::wrapped(fmt::format("It has no feedback for {}; find their feedback in {}.",
                                          list_of(ids), to_text(grades.folder / "feedback")),
                              0);
    }
    if (request.lms == submission::Lms::moodle) text += moodle_upload_order(out, zip);
  }
  for (const std::string& note : filled.notes) text += report::wrapped(printable(note), 0);
  print(text);
  for (const course::ReviewItem& item : course::review(store, grades)) {
    using enum course::ReviewItem::Kind;
    if (item.kind != changed && item.kind != lateness) continue;
    spdlog::warn("{}: {}", course::subject_of(item, grades), item.what);
  }
  return Exit::done;
}

}  // namespace

Subcommand add_gradebook(CLI::App& app) {
  Subcommand command(app, "gradebook", "Fill in the sheet that your LMS exported",
                     "nonet gradebook week3 --lms canvas --sheet export.csv --out upload.csv");
  auto& arguments = command.calls(write_gradebook);
  lms::GradebookRequest& request = arguments.request;
  add_folder(command, arguments);
  command.option("--lms NAME", arguments.lms, "canvas, moodle, blackboard or brightspace")
      ->required()
      ->check(CLI::IsMember({"canvas", "moodle", "blackboard", "brightspace"}, CLI::ignore_case));
  command
      .option("--sheet FILE", arguments.sheet, "The gradebook or worksheet that the LMS exported")
      ->required();
  command.option("--out FILE", arguments.out, "Where to write the sheet to upload")->required();
  command.option("--feedback FILE", arguments.feedback,
                 "The feedback zip, for Canvas and Moodle (default: beside --out)");
  command.option("--column HEADING", request.column,
                 "The assignment's column, if there are several");
  command.flag("--skip-held", arguments.skip_held,
               "Leave out students who have no grade yet (HELD or JE)");
  command.flag("--skip-unmatched", request.skip_unmatched,
               "Leave out work whose student is not in the sheet");
  command.flag("--zero-missing", request.zero_for_missing,
               "Give 0 to students who handed nothing in");
  command.flag("--yes", arguments.is_confirmed,
               "Write the grades even if nearly the whole class fails in the same way");
  command.flag("--no-groups", request.has_no_groups,
               "Say that it is not a group assignment, as --zero-missing needs for Canvas");
  command.flag("--ignore-times", arguments.ignore_times,
               "Take no late penalty where the time can't be read");
  command.encoding_option(request.encoding,
                          "Of the sheet, if it is not UTF-8 (default: as graded)");
  command.flag("--rescale", request.rescale, "Scale the scores to the column's maximum");
  return command;
}

}  // namespace nonet::cli
