#include "judge/cli/gradebook.hpp"

#include <list>

#include <spdlog/spdlog.h>

#include "judge/base/formats/json_fields.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/cli/course_commands.hpp"
#include "judge/course/grades/free_days.hpp"
#include "judge/course/report/gradebook_grades.hpp"
#include "judge/course/report/repair.hpp"
#include "judge/course/review/class_failure.hpp"
#include "judge/course/review/review_text.hpp"
#include "judge/lms/gradebook/columns.hpp"
#include "judge/lms/gradebook/feedback.hpp"
#include "judge/term/store/term_store.hpp"

namespace nonet::cli {
namespace {

struct GradebookArguments {
  Words folders;
  Words columns;
  std::string lms;
  std::string sheet;
  std::string out;
  std::string feedback;
  course::Skipped skipped;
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

// One assignment on its way into the sheet.
struct GradedFolder {
  explicit GradedFolder(const fs::path& folder) : store(folder, course::CourseStore::Use::read) {
    course::repair_reports(store);
    grades = course::read_class_results(store);
  }

  course::CourseStore store;
  course::ClassResults grades;
  std::vector<archive::ZipEntry> feedback;
  fs::path zip;
};

std::vector<fs::path> folders_named(const GradebookArguments& arguments) {
  std::vector<fs::path> folders;
  for (const fs::path& folder : as_paths(arguments.folders)) {
    if (term::TermStore::is_in(folder)) {
      std::ranges::move(term::TermStore::assignment_folders(folder), std::back_inserter(folders));
    } else {
      folders.push_back(folder);
    }
  }
  if (folders.empty()) throw InputError("this term has no assignments yet");
  if (!arguments.columns.empty() && arguments.columns.size() != folders.size()) {
    throw InputError("give one --column for each of the " + count_of(folders.size(), "folder") +
                     ", in their order, or none");
  }
  if (!arguments.feedback.empty() && folders.size() > 1)
    throw InputError("--feedback names one assignment's zip; leave it out, and each gets its own");
  return folders;
}

std::string own_name(const fs::path& folder) { return fs::canonical(folder).filename(); }

// Moodle's worksheet is for one assignment, and shows which only by its students' numbers.
std::string column_for(const lms::LmsSheet& table, const course::ClassResults& grades) {
  if (table.lms == submission::Lms::moodle) {
    throw InputError(
        table.sheet.name + " is the worksheet of one assignment; give it with that " +
        "folder alone, or export all grades from Moodle with Grades, Export, Plain text file");
  }
  const course::GradingSetup& setup = grades.setup;
  return lms::heading_with_title(
      table, {own_name(grades.folder), setup.title, setup.assignment, setup.problem});
}

void require_ready(const GradebookArguments& arguments, GradedFolder& folder,
                   lms::GradebookRequest& request) {
  const course::ClassResults& grades = folder.grades;
  if (const auto failure = course::class_failure(grades); failure && !arguments.is_confirmed) {
    throw InputError("nothing was written.\n" + course::review_text({*failure}, grades, {}) +
                     "If you have checked, and the grades are right, confirm that with --yes.");
  }
  course::add_grades(request, folder.store, grades, arguments.skipped);
  if (!arguments.ignore_times) course::require_readable_times(grades);
}

std::string write_feedback(const GradedFolder& folder, const lms::GradebookRequest& request,
                           const lms::LmsSheet& table, const fs::path& out) {
  if (folder.feedback.empty()) return "";
  archive::write_zip(folder.zip, folder.feedback);
  std::string text = fmt::format("Wrote {}: the students' feedback.\n", to_text(folder.zip));
  if (const auto ids = lms::without_feedback(request.lms, request.marks); !ids.empty()) {
    text += report::wrapped(fmt::format("It has no feedback for {}; find their feedback in {}.",
                                        list_of(ids), to_text(folder.grades.folder / "feedback")),
                            0);
  }
  return text + (table.lms == submission::Lms::moodle ? moodle_upload_order(out, folder.zip) : "");
}

void warn_of_doubts(GradedFolder& folder) {
  const course::GradingSetup& setup = folder.grades.setup;
  if (folder.grades.policy.late.free_days > 0 && setup.linked.empty() && !setup.is_in_term) {
    spdlog::warn(
        "every student has all their free days in {}; if there are earlier assignments, "
        "name their folders too",
        to_text(folder.grades.folder));
  }
  for (const course::ReviewItem& item : course::review(folder.store, folder.grades)) {
    using enum course::ReviewItem::Kind;
    if (item.kind != changed && item.kind != lateness) continue;
    spdlog::warn("{}: {}", course::subject_of(item, folder.grades), item.what);
  }
}

// Reads the folders that have a column in the sheet, and makes a request for each.
std::vector<lms::GradebookRequest> requests_for(const GradebookArguments& arguments,
                                                const std::vector<fs::path>& paths,
                                                const lms::GradebookRequest& common,
                                                const lms::LmsSheet& table,
                                                std::list<GradedFolder>& folders) {
  std::vector<lms::GradebookRequest> requests;
  for (size_t at = 0; at < paths.size(); ++at) {
    GradedFolder& folder = folders.emplace_back(paths[at]);
    lms::GradebookRequest request = common;
    if (!arguments.columns.empty()) request.column = arguments.columns[at];
    if (arguments.columns.empty() && (paths.size() > 1 || paths[0] != arguments.folders[0])) {
      request.column = column_for(table, folder.grades);
      if (request.column.empty()) {
        spdlog::warn("{} is left out: the sheet has no column named {} or {}", to_text(paths[at]),
                     in_quotes(own_name(paths[at])), in_quotes(folder.grades.setup.title));
        folders.pop_back();
        continue;
      }
    }
    require_ready(arguments, folder, request);
    requests.push_back(std::move(request));
  }
  if (requests.empty())
    throw InputError(
        "no column matches any folder; give a --column for each folder, in their order");
  return requests;
}

Exit write_gradebook(const GradebookArguments& arguments) {
  const std::vector<fs::path> paths = folders_named(arguments);
  course::link_folders(paths);
  lms::GradebookRequest common = arguments.request;
  read_json(lower(arguments.lms), common.lms);
  common.sheet = arguments.sheet;
  if (common.encoding.empty()) {
    course::CourseStore first(paths[0], course::CourseStore::Use::read);
    common.encoding = first.setup().value().encoding;
  }
  const lms::LmsSheet table = lms::read_gradebook(common);
  std::list<GradedFolder> folders;
  std::vector<lms::GradebookRequest> requests =
      requests_for(arguments, paths, common, table, folders);
  const lms::FilledSheet filled = lms::fill_columns(table, requests);

  const fs::path out = arguments.out;
  require_new_file(out, common.sheet);
  size_t at = 0;
  for (GradedFolder& folder : folders) {
    lms::GradebookRequest& request = requests[at];
    const lms::FilledColumn& column = filled.columns[at++];
    for (size_t one = 0; one < request.marks.size(); ++one)
      request.marks[one].owners = column.owners[one];
    // A term's students get their feedback from its server.
    if (!folder.grades.setup.is_in_term || !arguments.feedback.empty())
      folder.feedback = feedback_to_zip(arguments, request);
    const std::string part = paths.size() > 1 ? "-" + own_name(folder.grades.folder) : "";
    folder.zip =
        arguments.feedback.empty()
            ? out.parent_path() / fmt::format("{}{}-feedback.zip", out.stem().native(), part)
            : fs::path(arguments.feedback);
    require_new_file(folder.zip, common.sheet);
  }
  write_file(out, filled.bytes);
  at = 0;
  for (GradedFolder& folder : folders) {
    const lms::FilledColumn& column = filled.columns[at];
    std::string text = fmt::format("Wrote {}: {} in the column {}.\n", to_text(out),
                                   count_of(column.rows, "grade"), in_quotes(column.heading));
    text += write_feedback(folder, requests[at++], table, out);
    for (const std::string& note : column.notes) text += report::wrapped(printable(note), 0);
    print(text);
    warn_of_doubts(folder);
  }
  return Exit::done;
}

}  // namespace

Subcommand add_gradebook(CLI::App& app) {
  Subcommand command(app, "gradebook", "Fill in the sheet that your LMS exported",
                     "nonet gradebook week3 --lms canvas --sheet export.csv --out upload.csv");
  auto& arguments = command.calls(write_gradebook);
  lms::GradebookRequest& request = arguments.request;
  command.argument("DIR", arguments.folders,
                   "The folders that `nonet grade` wrote, or a term's --data");
  command.option("--lms NAME", arguments.lms, "canvas, moodle, blackboard or brightspace")
      ->required()
      ->check(CLI::IsMember({"canvas", "moodle", "blackboard", "brightspace"}, CLI::ignore_case));
  command
      .option("--sheet FILE", arguments.sheet, "The gradebook or worksheet that the LMS exported")
      ->required();
  command.option("--out FILE", arguments.out, "Where to write the sheet to upload")->required();
  command.option("--feedback FILE", arguments.feedback,
                 "The feedback zip, for Canvas and Moodle (default: beside --out)");
  command
      .option("--column HEADING", arguments.columns,
              "The assignment's column; give it once for each DIR, in their order")
      ->allow_extra_args(false);
  command.flag("--skip-held", arguments.skipped.held,
               "Leave out students who have no grade yet (HELD or JE)");
  command.flag("--skip-unmarked", arguments.skipped.unmarked,
               "Leave out students who still lack a mark");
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
