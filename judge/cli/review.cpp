#include "judge/cli/review.hpp"

#include "judge/cli/course_commands.hpp"
#include "judge/course/report/repair.hpp"
#include "judge/course/review/review_text.hpp"

namespace nonet::cli {
namespace {

Exit review_class(const FolderArguments& arguments) {
  course::CourseStore store(arguments.folder, course::CourseStore::Use::read);
  course::repair_reports(store);
  const course::ClassResults grades = course::read_class_results(store);
  course::require_whole_class(grades);
  const std::vector<course::ReviewItem> items = course::review(store, grades);
  print(arguments.json ? course::review_json(items, grades)
                       : course::review_text(items, grades, output_style()));
  return Exit::done;
}

}  // namespace

Subcommand add_review(CLI::App& app) {
  Subcommand command(app, "review",
                     "List what you should look at, with the commands to deal with it",
                     "nonet review week3");
  auto& arguments = command.calls(review_class);
  add_folder(command, arguments);
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
