#include "judge/cli/merge.hpp"

#include "judge/cli/course_commands.hpp"
#include "judge/cluster/merge.hpp"

namespace nonet::cli {
namespace {

struct MergeArguments {
  Words shards;
  std::string out = "results";
  bool json = false;
};

Exit merge_shards(const MergeArguments& arguments) {
  const course::ClassReport report = cluster::merge(as_paths(arguments.shards), arguments.out);
  print_class(report, arguments.json);
  return require_no_faults(report.grades);
}

}  // namespace

Subcommand add_merge(CLI::App& app) {
  Subcommand command(app, "merge", "Join the shards of a class into one folder",
                     "nonet merge shard-1 shard-2 shard-3 --out week3");
  auto& arguments = command.calls(merge_shards);
  command.argument("SHARD_DIR", arguments.shards, "The folders that `grade --shard` wrote");
  command.option("--out DIR", arguments.out, "Where to keep the results (default: results)");
  command.json_flag(arguments.json);
  return command;
}

}  // namespace nonet::cli
