#include "judge/cli/rescore.hpp"

#include "judge/cli/course_commands.hpp"

namespace nonet::cli {
namespace {

struct RescoreArguments : FolderArguments {
  course::RuleFiles rules;
};

Exit rescore_class(const RescoreArguments& arguments) {
  const course::ClassReport report = course::rescore(arguments.folder, arguments.rules);
  print_class(report, arguments.json);
  return require_no_faults(report.grades);
}

}  // namespace

Subcommand add_rescore(CLI::App& app) {
  Subcommand command(app, "rescore", "Apply a new policy or roster, without running anything",
                     "nonet rescore week3 --course course.yaml");
  auto& arguments = command.calls(rescore_class);
  add_folder(command, arguments);
  add_rule_files(command, arguments.rules);
  command.encoding_option(arguments.rules.encoding, "Of the roster, if it is not UTF-8");
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
