#include "judge/cli/pick.hpp"

#include "judge/cli/course_commands.hpp"

namespace nonet::cli {
namespace {

struct PickArguments : DecisionArguments {
  RunOptions options;
  Words files;
  size_t version = 0;
};

Exit pick_and_grade(const PickArguments& arguments) {
  if (arguments.files.empty() && arguments.version == 0) {
    throw InputError(
        "name the FILE to grade, or an earlier --version; `nonet review` suggests some");
  }
  const RunOptions& options = arguments.options;
  return print_decision(arguments.open().pick(arguments.id, arguments.files, arguments.version,
                                              options.settings(), options.languages),
                        options.json);
}

}  // namespace

Subcommand add_pick(CLI::App& app) {
  Subcommand command(app, "pick", "Choose which files of a submission to grade, and grade them",
                     "nonet pick week3 rowan final/sudoku.c");
  auto& arguments = command.calls(pick_and_grade);
  command.run_options(arguments.options);
  add_folder_and_student(command, arguments);
  command
      .argument("FILE", arguments.files,
                "A file or folder in the submission, or else one on your disk")
      ->required(false);
  command.option("--version N", arguments.version, "Pick from an earlier version of the work")
      ->check(CLI::PositiveNumber);
  add_reason(command, arguments, false);
  return command;
}

}  // namespace nonet::cli
