#include "judge/cli/statement.hpp"

#include <spdlog/spdlog.h>
#include <nlohmann/json.hpp>

#include "judge/base/formats/json.hpp"
#include "judge/grading/complete.hpp"
#include "judge/statement/statement.hpp"

namespace nonet::cli {
namespace {

struct StatementArguments {
  RunOptions options;
  problem::ProblemChoice choice;
  std::string out;
};

Exit write_statement(const StatementArguments& arguments) {
  const fs::path out = arguments.out;
  if (!contains(split_blanks(".html .htm"), lower(out.extension().native())))
    throw InputError("the statement is a web page; name a file such as statement.html");
  const problem::ProblemSpec spec = arguments.choice.load();
  if (spec.statement.empty())
    throw InputError(to_text(spec.file) + ": this problem has no statement; add one");
  if (is_within(out, spec.statement))
    throw InputError(to_text(out) + " is the problem's own statement; name another file");
  grading::JudgeContext context(arguments.options.settings());
  const statement::Statement statement = statement::render_statement(context.sandbox, spec);
  const std::vector<problem::Sample> samples =
      spec.samples ? *spec.samples : problem::samples_of(grading::complete(context, spec));
  if (out.has_parent_path()) make_folder(out.parent_path());
  write_file(out, statement::whole_page(spec, statement, samples));
  for (const std::string& gap : statement.gaps) spdlog::warn("{}", gap);
  print(arguments.options.json
            ? json_text({{"format", 1}, {"out", arguments.out}, {"warnings", statement.gaps}})
            : "Wrote " + to_text(out) + ".\n");
  return Exit::done;
}

}  // namespace

Subcommand add_statement(CLI::App& app) {
  Subcommand command(app, "statement", "Write a problem's statement as the server shows it",
                     "nonet statement week3 --out week3.html");
  auto& arguments = command.calls(write_statement);
  command.run_options(arguments.options);
  command.problem_argument(arguments.choice);
  command.option("--out FILE", arguments.out, "The web page to write")->required();
  return command;
}

}  // namespace nonet::cli
