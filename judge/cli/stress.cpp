#include "judge/cli/stress.hpp"

#include <random>

#include <fmt/format.h>

#include "judge/authoring/generate/save.hpp"
#include "judge/authoring/generate/stress.hpp"
#include "judge/base/formats/json_fields.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/grading/complete.hpp"
#include "judge/report/feedback.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::cli {
namespace {

struct StressArguments {
  RunOptions options;
  problem::ProblemChoice choice;
  Words files;
  std::string budget = "10s";
  std::uint64_t seed = 1000 + std::random_device()() % 999'000'000;
  std::string save;
};

std::string stress_text(const authoring::StressReport& outcome, std::uint64_t first_seed) {
  if (!outcome.disagreement) {
    return fmt::format("It agrees with the reference on {} in {}, from seed {}.\n",
                       count_of(outcome.cases_run, "case"), to_text(outcome.elapsed), first_seed);
  }
  const grading::FailedCase& failure = outcome.disagreement->details;
  return fmt::format("{0} after {1}, on {2}/{3} of seed {4}{5}\n{6}To find it again: --seed {4}\n",
                     output_style().verdict(failure.verdict), count_of(outcome.cases_run, "case"),
                     failure.group, failure.name, outcome.disagreement->seed,
                     failure.reason.empty() ? "" : ": " + failure.reason,
                     report::case_details(failure));
}

std::string stress_json(const authoring::StressReport& outcome, std::uint64_t first_seed) {
  Json json{{"format", 1}, {"cases_run", outcome.cases_run}};
  json["seed"] = outcome.disagreement ? outcome.disagreement->seed : first_seed;
  json["case"] = outcome.disagreement ? as_json(outcome.disagreement->details) : Json();
  return json_text(json);
}

void save_disagreement(const problem::Problem& problem, const std::string& group,
                       const authoring::Disagreement& disagreement) {
  problem::Case one = disagreement.found;
  one.name = fmt::format("stress-{}", disagreement.seed);
  std::fputs(authoring::save_cases(problem, group, {one}).c_str(), stderr);
}

Exit stress_program(const StressArguments& arguments) {
  const Duration budget = parse_budget(arguments.budget);
  const problem::ProblemSpec spec = arguments.choice.load();
  if (spec.package) problem::require_editable(spec);
  if (!arguments.save.empty()) authoring::require_room_for_cases(spec, arguments.save);
  const submission::Upload upload = submission::single_upload(as_paths(arguments.files));
  grading::JudgeContext context(arguments.options.settings());
  context.warn_of_weak_isolation();
  const problem::Problem problem = grading::complete(context, spec);
  const auto outcome = authoring::stress(context, problem, upload, arguments.seed, budget);
  print(arguments.options.json ? stress_json(outcome, arguments.seed)
                               : stress_text(outcome, arguments.seed));
  if (!outcome.disagreement) return Exit::done;
  if (!arguments.save.empty()) save_disagreement(problem, arguments.save, *outcome.disagreement);
  return Exit::failed;
}

}  // namespace

Subcommand add_stress(CLI::App& app) {
  Subcommand command(app, "stress",
                     "Try a program on new cases until it disagrees with the reference",
                     "nonet stress week3 suspect.c --for 30s --save negative");
  auto& arguments = command.calls(stress_program);
  command.run_options(arguments.options);
  command.cold_flag(arguments.options);
  command.problem_argument(arguments.choice);
  command.argument("FILE", arguments.files, "The program's files, or its folder");
  command.option("--for TIME", arguments.budget, "How long to try (default: 10s)");
  command.seed_option(arguments.seed, "The first seed (default: a random one)");
  command.option("--save GROUP", arguments.save, "Add the failing case to this group");
  return command;
}

}  // namespace nonet::cli
