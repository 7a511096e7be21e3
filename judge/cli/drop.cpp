#include "judge/cli/drop.hpp"

#include "judge/cli/course_commands.hpp"

namespace nonet::cli {
namespace {

Exit drop_submission(const DecisionArguments& arguments) {
  return print_decision(arguments.open().drop(arguments.id), false);
}

}  // namespace

Subcommand add_drop(CLI::App& app) {
  Subcommand command(app, "drop", "Leave a submission out of the class, without deleting it",
                     "nonet drop week3 40999 --reason \"Canvas's test student\"");
  auto& arguments = command.calls(drop_submission);
  add_folder_and_student(command, arguments);
  add_reason(command, arguments, true);
  return command;
}

}  // namespace nonet::cli
