#include "judge/cli/show.hpp"

#include "judge/cli/course_commands.hpp"
#include "judge/course/report/repair.hpp"
#include "judge/course/report/student_text.hpp"

namespace nonet::cli {
namespace {

Exit show_grade(const FolderArguments& arguments) {
  course::CourseStore store(arguments.folder, course::CourseStore::Use::read);
  course::repair_reports(store);
  const course::ClassResults grades = course::read_class_results(store);
  const size_t index = grades.find(arguments.id);
  print(arguments.json ? course::student_json(grades, index)
                       : course::student_text(grades, index, output_style()));
  return Exit::done;
}

}  // namespace

Subcommand add_show(CLI::App& app) {
  Subcommand command(app, "show", "Explain one student's grade", "nonet show week3 cedar");
  auto& arguments = command.calls(show_grade);
  add_folder_and_student(command, arguments);
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
