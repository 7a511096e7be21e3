#include "judge/cli/import.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/authoring/import/classroom.hpp"
#include "judge/base/text/unicode.hpp"

namespace nonet::cli {
namespace {

struct ImportArguments {
  std::string source;
  std::string out;
  std::string reference;
  bool json = false;
};

Exit import_problem(const ImportArguments& arguments) {
  if (authoring::names_a_zip(arguments.out))
    throw InputError("a problem is a folder; name a new one");
  authoring::check_destination(arguments.out, {});
  const authoring::Pack pack = authoring::import_classroom(arguments.source, arguments.reference);
  authoring::write_pack(pack, arguments.out);
  if (arguments.json) {
    print(json_text(
        {{"format", 1}, {"out", arguments.out}, {"groups", pack.cases}, {"notes", pack.notes}}));
    return Exit::done;
  }
  std::string text = fmt::format("Wrote {}, with {}.\n", to_text(fs::path(arguments.out)),
                                 count_of(pack.cases, "group"));
  for (const std::string& note : pack.notes) text += report::wrapped(printable_line(note), 2);
  print(text);
  return Exit::done;
}

}  // namespace

Subcommand add_import(CLI::App& app) {
  Subcommand command(app, "import", "Make a problem from a GitHub Classroom assignment",
                     "nonet import lab3/.github/classroom/autograding.json --out week3");
  auto& arguments = command.calls(import_problem);
  command.argument("SOURCE", arguments.source,
                   "An autograding.json, or the repository that has it");
  command.option("--out DIR", arguments.out, "A new or empty folder")->required();
  command.option("--reference PATH", arguments.reference, "A right solution; unit tests need one");
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
