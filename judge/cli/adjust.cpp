#include "judge/cli/adjust.hpp"

#include "judge/base/text/unicode.hpp"
#include "judge/cli/course_commands.hpp"

namespace nonet::cli {
namespace {

struct AdjustArguments : DecisionArguments {
  std::string points;
  bool set = false;
};

double signed_number(const std::string& typed) {
  const std::string text = replace_all(std::string(trim(typed)), "\u2212", "-");
  const bool has_sign = text.starts_with('-') || text.starts_with('+');
  const auto number = parse_number(text.substr(has_sign ? 1 : 0));
  if (!number || *number > 1e9) {
    throw InputError(in_quotes(typed) + " is not a number of points; write one such as 5 or -2.5");
  }
  return text.starts_with('-') ? -*number : *number;
}

Exit adjust_grade(const AdjustArguments& arguments) {
  const double points = signed_number(arguments.points);
  course::DecisionSession session = arguments.open();
  return print_decision(arguments.set ? session.set_grade(arguments.id, points)
                                      : session.add_points(arguments.id, points),
                        arguments.json);
}

}  // namespace

Subcommand add_adjust(CLI::App& app) {
  Subcommand command(app, "adjust", "Add points to a grade, or set the grade",
                     "nonet adjust week3 cedar -5 --reason \"no comments\"");
  auto& arguments = command.calls(adjust_grade);
  add_folder_and_student(command, arguments);
  command.argument("POINTS", arguments.points, "Points to add; they may be negative");
  command.flag("--set", arguments.set, "Make POINTS the grade; this also grades HELD work");
  add_reason(command, arguments, true);
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
