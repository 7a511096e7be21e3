#include "judge/cli/adjust.hpp"

#include "judge/cli/course_commands.hpp"

namespace nonet::cli {
namespace {

struct AdjustArguments : DecisionArguments {
  std::string points;
  bool set = false;
};

Exit adjust_grade(const AdjustArguments& arguments) {
  const double points = course::signed_points_in(arguments.points);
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
