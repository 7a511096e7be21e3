#include "judge/cli/run.hpp"

#include "judge/authoring/export/gradescope.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/policy/policy.hpp"
#include "judge/grading/complete.hpp"
#include "judge/grading/grade.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/report/feedback.hpp"
#include "judge/report/results_json.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::cli {
namespace {

struct RunArguments {
  RunOptions options;
  problem::ProblemChoice choice;
  Words files;
  bool fail_fast = false;
  std::string one_case;
  std::string course;
  std::string gradescope;
  std::string encoding;
};

Exit run_one(const RunArguments& arguments) {
  const problem::ProblemSpec spec = arguments.choice.load();
  const course::Policy policy =
      arguments.course.empty() ? course::Policy() : course::load_policy(arguments.course);
  submission::Submission work = submission::read_in_encoding(
      as_paths(arguments.files), arguments.encoding.empty() ? policy.encoding : arguments.encoding);
  submission::Upload upload{work.id};
  upload.open = [&work] { return work; };
  grading::JudgeSettings settings = arguments.options.settings();
  settings.leaves_root = !arguments.gradescope.empty();  // Gradescope starts us as root
  grading::JudgeContext context(settings);
  context.warn_of_weak_isolation();
  course::apply_flags(policy, context.languages);
  problem::Problem problem = grading::complete(context, spec);
  const bool is_whole = arguments.one_case.empty();
  if (!is_whole) problem::select_case(problem, arguments.one_case);
  const grading::PreparedProblem prepared(context, problem, {arguments.fail_fast, is_whole});
  std::string for_staff;
  const auto keep_message = [&](size_t, const auto&, const grading::CaseResults& cases) {
    for (const auto& one : cases) for_staff += one && !is_whole ? one->staff_message : "";
  };
  report::ResultSet sheet{problem.name, context.sandbox.mode(), context.sandbox.has_listener()};
  {
    report::ProgressBar bar(1);
    sheet.results =
        grading::grade(context, prepared, {&upload, 1},
                       std::bind_front(&report::ProgressBar::update, &bar), keep_message);
  }
  const grading::Result& result = sheet.results.front();
  print(arguments.options.json ? report::results_json(sheet)
                               : report::feedback(grading::without_edits(result), output_style()));
  if (!for_staff.empty() && !arguments.options.json) {
    print("  The checker's note for staff:\n" + report::indented(printable(for_staff), 4));
  }
  if (!arguments.gradescope.empty()) {
    const auto held = grading::assemble(problem, work, context.languages).held;
    write_file(arguments.gradescope,
               authoring::gradescope_results(grading::without_edits(result), held, sheet.sandbox));
  }
  if (result.verdict == grading::Verdict::je) return Exit::our_fault;
  return result.verdict == grading::Verdict::ac ? Exit::done : Exit::failed;
}

}  // namespace

Subcommand add_run(CLI::App& app) {
  Subcommand command(app, "run", "Grade one submission, and show its feedback",
                     "nonet run sudoku-checker main.c grid.c grid.h");
  auto& arguments = command.calls(run_one);
  command.run_options(arguments.options);
  command.cold_flag(arguments.options);
  command.problem_argument(arguments.choice);
  command.argument("FILE", arguments.files, "The submission's files, or its folder");
  command.case_options(arguments.choice, arguments.fail_fast);
  command
      .option("--case GROUP/NAME", arguments.one_case,
              "Run only this case, and show it even if it is hidden")
      ->excludes("--groups");
  command.option("--course FILE", arguments.course, "Compile with the flags of a course's policy");
  command.encoding_option(arguments.encoding, "Of sources and zip names that are not UTF-8");
  command.option("--gradescope FILE", arguments.gradescope, "Also write Gradescope's results.json")
      ->excludes("--case");
  return command;
}

}  // namespace nonet::cli
