#include "judge/cli/undo.hpp"

#include "judge/cli/course_commands.hpp"

namespace nonet::cli {
namespace {

struct UndoArguments : DecisionArguments {
  size_t number = 0;
};

Exit undo_decision(const UndoArguments& arguments) {
  return print_decision(arguments.open().undo(arguments.number), false);
}

}  // namespace

Subcommand add_undo(CLI::App& app) {
  Subcommand command(app, "undo", "Take back a mark, adjust, extend, pick or drop",
                     "nonet undo week3 4 --reason \"the wrong student\"");
  auto& arguments = command.calls(undo_decision);
  add_folder(command, arguments);
  command.argument("NUMBER", arguments.number, "The decision's number, as `nonet show` gives it");
  add_reason(command, arguments, false);
  return command;
}

}  // namespace nonet::cli
