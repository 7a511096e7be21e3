#include "judge/cli/init.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/authoring/generate/init.hpp"
#include "judge/base/formats/json.hpp"

namespace nonet::cli {
namespace {

struct InitArguments {
  RunOptions options;
  std::string folder;
};

Exit start_problem(const InitArguments& arguments) {
  grading::JudgeContext context(arguments.options.settings());
  const Words files = authoring::init(context, arguments.folder);
  if (arguments.options.json) {
    print(json_text({{"format", 1}, {"files", files}}));
    return Exit::done;
  }
  print(fmt::format(
      "Wrote a small problem to {}:\n{}\n"
      "Make it your own, starting with problem.yaml and solution.py. Then, in that folder:\n"
      "  nonet gen .              rewrite the generated cases\n"
      "  nonet verify .           check the problem\n"
      "  nonet grade . CLASS      grade a folder of submissions\n",
      to_text(fs::path(arguments.folder)), report::indented(join(files, "\n"), 2)));
  return Exit::done;
}

}  // namespace

Subcommand add_init(CLI::App& app) {
  Subcommand command(app, "init", "Start a new problem from a small one that works",
                     "nonet init week3");
  auto& arguments = command.calls(start_problem);
  command.run_options(arguments.options);
  command.argument("DIR", arguments.folder, "A new or empty folder");
  return command;
}

}  // namespace nonet::cli
