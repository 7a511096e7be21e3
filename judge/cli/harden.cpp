#include "judge/cli/harden.hpp"

#include <list>

#include <fmt/format.h>

#include "judge/authoring/generate/save.hpp"
#include "judge/authoring/harden/harden_report.hpp"
#include "judge/authoring/verify/verify.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/course/intake/backlog.hpp"
#include "judge/course/intake/setup.hpp"
#include "judge/grading/complete.hpp"
#include "judge/lms/download/uploads.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::cli {
namespace {

struct HardenArguments {
  RunOptions options;
  problem::ProblemChoice choice;
  Words sources;
  std::string budget = "60s";
  authoring::SearchOptions search;
  std::string save;
};

// The programs that the problem itself calls right.
std::vector<submission::Upload> own_accepted(const problem::ProblemSpec& spec) {
  std::vector<submission::Upload> uploads;
  for (authoring::KnownProgram& program : authoring::find_known_programs(spec)) {
    if (grading::passes(program.verdict)) uploads.push_back(std::move(program.upload));
  }
  if (!spec.package) return uploads;
  for (const problem::ExampleSolution& example : spec.package->examples) {
    if (!example.name.starts_with("accepted/")) continue;
    uploads.push_back({.id = example.name,
                       .open = [&] { return submission::of_files(example.name, example.files); }});
  }
  return uploads;
}

Exit harden_problem(const HardenArguments& arguments) {
  authoring::SearchOptions search = arguments.search;
  search.budget = parse_budget(arguments.budget);
  search.has_class = !arguments.sources.empty();
  const problem::ProblemSpec spec = arguments.choice.load();
  if (!arguments.save.empty()) authoring::require_room_for_cases(spec, arguments.save);

  grading::JudgeSettings settings = arguments.options.settings();
  std::vector<submission::Upload> uploads =
      arguments.sources.empty() ? own_accepted(spec) : std::vector<submission::Upload>();
  std::vector<fs::path> classes;
  std::list<course::CourseStore> stores;
  course::Policy policy;
  for (const fs::path& source : as_paths(arguments.sources)) {
    if (!course::CourseStore::is_in(source)) {
      classes.push_back(source);
      continue;
    }
    course::CourseStore& store = stores.emplace_back(source, course::CourseStore::Use::read);
    course::GradingSetup setup = store.setup().value();
    policy = course::parse_policy(setup.policy.text, setup.policy.path);
    settings.language_files = course::load_language_files(setup, arguments.options.languages);
    std::ranges::move(course::stored_uploads(store), std::back_inserter(uploads));
  }
  if (!classes.empty())
    std::ranges::move(lms::find_uploads(classes, {spec.folder(), spec.archive}).uploads,
                      std::back_inserter(uploads));

  // A program is built once, and then taken from the cache whenever it is needed.
  std::optional<TemporaryFolder> builds;
  settings.cache_folder = Cache::default_folder();
  if (settings.cache_folder.empty()) settings.cache_folder = builds.emplace().path();
  grading::JudgeContext context(settings);
  context.warn_of_weak_isolation();
  course::apply_flags(policy, context.languages);
  for (const fs::path& source : as_paths(arguments.sources)) context.require_hidden(source);
  const problem::Problem problem = grading::complete(context, spec);
  const authoring::Hardening found =
      authoring::harden(context, problem, uploads, arguments.save, search);

  std::vector<problem::Case> cases = mapped(found.cases, &authoring::NewCase::answered);
  for (size_t at = 0; at < cases.size(); ++at) cases[at].name = fmt::format("harden-{}", at + 1);
  print(arguments.options.json ? authoring::hardening_json(found, search.seed)
                               : authoring::hardening_text(found, output_style()));
  if (cases.empty()) return Exit::done;
  if (arguments.save.empty()) {
    std::fputs(
        "Nothing was changed. To add these inputs as cases, run it again with --save GROUP.\n",
        stderr);
  } else {
    std::fputs(authoring::save_cases(problem, arguments.save, cases).c_str(), stderr);
  }
  return Exit::failed;
}

}  // namespace

Subcommand add_harden(CLI::App& app) {
  Subcommand command(app, "harden", "Find the inputs that a problem's cases lack",
                     "nonet harden week3 results --save extra");
  auto& arguments = command.calls(harden_problem);
  command.run_options(arguments.options);
  command.cold_flag(arguments.options);
  command.problem_argument(arguments.choice);
  command
      .argument("SOURCE", arguments.sources, "A class, as for `nonet grade`, or an output folder")
      ->required(false);
  command.option("--for TIME", arguments.budget, "How long to search at most (default: 60s)");
  command.seed_option(arguments.search.seed, "Another seed tries other inputs (default: 1)");
  command.option("--save GROUP", arguments.save, "Add the inputs to this group, as cases");
  command.flag("--trust-reference", arguments.search.trusts_reference,
               "Use an input even if nearly all the class agrees on another answer");
  return command;
}

}  // namespace nonet::cli
