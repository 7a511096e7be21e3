#include "judge/cli/pack.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/authoring/export/gradescope.hpp"
#include "judge/authoring/export/kattis.hpp"
#include "judge/authoring/export/standalone.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/complete.hpp"

namespace nonet::cli {
namespace {

struct PackArguments {
  RunOptions options;
  problem::ProblemChoice choice;
  std::string form;
  std::string out;
  bool legacy = false;
};

authoring::Pack make_pack(const PackArguments& arguments, const problem::ProblemSpec& spec) {
  const grading::JudgeSettings settings = arguments.options.settings();
  grading::JudgeContext context(settings);
  const problem::Problem problem = grading::complete(context, spec);
  if (!problem.tests_fault.empty()) throw JudgeError(problem.tests_fault);
  if (arguments.form == "student") return authoring::student_kit(problem, context.languages);
  if (arguments.form == "gradescope") {
    return authoring::gradescope_autograder(problem, context.languages, settings.language_files);
  }
  using authoring::KattisFormat;
  authoring::Pack pack = authoring::kattis_package(
      context, problem, arguments.legacy ? KattisFormat::legacy : KattisFormat::v2025_09);
  const fs::path out = fs::absolute(arguments.out + "/").lexically_normal().parent_path();
  const std::string name = authoring::names_a_zip(out) ? out.stem() : out.filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    pack.notes.push_back("A package's name has only a-z and 0-9, so some judges will refuse " +
                         in_quotes(name) + ".");
  }
  return pack;
}

Exit pack_problem(const PackArguments& arguments) {
  if (arguments.legacy && arguments.form != "kattis") {
    throw InputError("--legacy goes with --as kattis; leave it out");
  }
  const problem::ProblemSpec problem = arguments.choice.load();
  authoring::check_destination(arguments.out, problem);
  const authoring::Pack pack = make_pack(arguments, problem);
  authoring::write_pack(pack, arguments.out);
  if (arguments.options.json) {
    print(json_text({{"format", 1},
                     {"as", arguments.form},
                     {"out", arguments.out},
                     {"cases", pack.cases},
                     {"notes", pack.notes}}));
    return Exit::done;
  }
  std::string text = fmt::format("Wrote {}, with {}.\n", to_text(fs::path(arguments.out)),
                                 count_of(pack.cases, "case"));
  for (const std::string& note : pack.notes) text += report::wrapped(printable_line(note), 2);
  print(text);
  return Exit::done;
}

}  // namespace

Subcommand add_pack(CLI::App& app) {
  Subcommand command(app, "pack",
                     "Pack a problem for Gradescope, for students, or for another judge",
                     "nonet pack sudoku-checker --as gradescope --out autograder.zip");
  auto& arguments = command.calls(pack_problem);
  command.run_options(arguments.options);
  command.problem_argument(arguments.choice);
  command.option("--as FORM", arguments.form, "What to make: gradescope, student, or kattis")
      ->required()
      ->check(CLI::IsMember({"gradescope", "student", "kattis"}));
  command.option("--out PATH", arguments.out, "A .zip (or .kpp) to write, or else a new folder")
      ->required();
  command.flag("--legacy", arguments.legacy, "Write Kattis's legacy format, and not 2025-09");
  return command;
}

}  // namespace nonet::cli
