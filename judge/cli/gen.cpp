#include "judge/cli/gen.hpp"

#include <nlohmann/json.hpp>

#include "judge/authoring/generate/gen.hpp"
#include "judge/base/formats/json.hpp"

namespace nonet::cli {
namespace {

struct GenArguments {
  RunOptions options;
  problem::ProblemChoice choice;
  std::uint64_t seed = 1;
};

Exit generate_cases(const GenArguments& arguments) {
  const fs::path file = problem::locate(arguments.choice.name);
  grading::JudgeContext context(arguments.options.settings());
  Json json{{"format", 1}, {"seed", arguments.seed}};
  std::vector<report::TableRow> rows;
  for (const auto& group : authoring::generate(context, file, arguments.seed)) {
    Json& entry = json["groups"].emplace_back();
    entry["name"] = group.name;
    entry["file"] = group.file.string();
    entry["cases"] = group.cases;
    entry["duplicates"] = group.duplicates;
    rows.push_back(
        {group.name, count_of(group.cases, "case"), to_text(group.file),
         group.duplicates == 0 ? "" : count_of(group.duplicates, "duplicate") + " dropped"});
  }
  print(arguments.options.json ? json_text(json) : report::table(rows, "lr"));
  return Exit::done;
}

}  // namespace

Subcommand add_gen(CLI::App& app) {
  Subcommand command(app, "gen", "Write a problem's generated cases again",
                     "nonet gen week3 --seed 2027");
  auto& arguments = command.calls(generate_cases);
  command.run_options(arguments.options);
  command.problem_argument(arguments.choice);
  command.seed_option(arguments.seed, "The same seed gives the same cases (default: 1)");
  return command;
}

}  // namespace nonet::cli
