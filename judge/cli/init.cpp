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
  std::string template_name = "io";
  std::string from;
};

Exit start_problem(const InitArguments& arguments) {
  grading::JudgeContext context(arguments.options.settings());
  const Words files =
      arguments.from.empty()
          ? authoring::init(context, arguments.folder, arguments.template_name)
          : authoring::init_from(context, arguments.folder, problem::locate(arguments.from));
  if (arguments.options.json) {
    print(json_text({{"format", 1}, {"files", files}}));
    return Exit::done;
  }
  print(fmt::format(
      "Wrote a problem to {}:\n{}\n"
      "Make it your own, starting with problem.yaml. Then, in that folder:\n{}"
      "  nonet verify .           check the problem\n"
      "  nonet grade . CLASS      grade a folder of submissions\n",
      to_text(fs::path(arguments.folder)), report::indented(join(files, "\n"), 2),
      std::ranges::any_of(files, [](const std::string& name) { return name.starts_with("cases/"); })
          ? "  nonet gen .              rewrite the generated cases\n"
          : ""));
  return Exit::done;
}

}  // namespace

Subcommand add_init(CLI::App& app) {
  Subcommand command(app, "init", "Start a new problem from a small one that works",
                     "nonet init week3");
  auto& arguments = command.calls(start_problem);
  command.run_options(arguments.options);
  command.argument("DIR", arguments.folder, "A new or empty folder");
  command
      .option("--template KIND", arguments.template_name,
              "io (the default), prompts, pytest, junit or make")
      ->check(CLI::IsMember({"io", "prompts", "pytest", "junit", "make"}));
  command
      .option("--from PROBLEM", arguments.from, "Start from that problem, such as sudoku-checker")
      ->excludes("--template");
  return command;
}

}  // namespace nonet::cli
