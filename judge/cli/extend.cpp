#include "judge/cli/extend.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/cli/course_commands.hpp"

namespace nonet::cli {
namespace {

struct ExtendArguments : DecisionArguments {
  std::string until;
};

Exit extend_deadline(const ExtendArguments& arguments) {
  const auto until = parse_time(arguments.until);
  if (!until) {
    throw InputError("--until: " + in_quotes(arguments.until) +
                     " can't be read: " + time_fault(arguments.until));
  }
  return print_decision(arguments.open().extend(arguments.id, *until), arguments.json);
}

}  // namespace

Subcommand add_extend(CLI::App& app) {
  Subcommand command(app, "extend", "Give one student a later deadline",
                     "nonet extend week3 cedar --until \"2027-01-18 23:59\"");
  auto& arguments = command.calls(extend_deadline);
  add_folder_and_student(command, arguments);
  command.option("--until TIME", arguments.until, "The new deadline, in the course's time zone")
      ->required();
  add_reason(command, arguments, false);
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
