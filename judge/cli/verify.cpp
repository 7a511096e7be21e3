#include "judge/cli/verify.hpp"

#include <fmt/format.h>

#include "judge/authoring/verify/verify.hpp"
#include "judge/base/formats/json_fields.hpp"
#include "judge/base/text/unicode.hpp"
#include "judge/problem/model/package.hpp"

namespace nonet::cli {
namespace {

using authoring::KnownProgram;
using authoring::Verification;

constexpr size_t faults_shown = 20;
constexpr size_t constants_shown = 2;

struct VerifyArguments {
  RunOptions options;
  problem::ProblemChoice choice;
};

std::string failed_cases_table(const Verification& verification) {
  const problem::ProblemBase& problem = verification.problem;
  const report::Style style = output_style();
  std::vector<report::TableRow> rows{{"Program", "Verdict", "Score"}};
  for (const problem::Group& group : problem.groups) rows.front().push_back(group.name);
  rows.front().emplace_back("Findings");
  for (const KnownProgram& program : verification.programs) {
    const grading::Result& result = program.result;
    report::TableRow& row = rows.emplace_back(report::TableRow{
        result.id, style.verdict(result.verdict), result.score ? points_text(*result.score) : "-"});
    for (const grading::GroupResult& group : result.groups) {
      const size_t caught = group.cases_run - group.cases_passed;
      row.push_back(group.cases_run == 0 ? "" : caught == 0 ? "." : std::to_string(caught));
    }
    const Words codes = mapped(result.findings, &grading::Finding::code);
    row.push_back(printable_line(join(codes, ", ")) +
                  (program.mismatch.empty() ? "" : style.bad(" UNEXPECTED")));
  }
  return "Failed cases in each group (a dot: none; blank: not run)\n\n" +
         report::table(rows, "ll" + std::string(problem.groups.size() + 1, 'r')) + "\n";
}

std::string conclusion(const Verification& verification) {
  const report::Style style = output_style();
  const std::string name = printable_line(verification.problem.name);
  if (!verification.faults.empty())
    return name + style.bad(" has " + count_of(verification.faults.size(), "fault") + ".") + "\n";
  if (verification.is_tested) return name + style.good(" is sound.") + "\n";
  const auto& package = verification.problem.package;
  std::string text =
      name + " has no faults, " + style.doubtful("but no wrong program has tested its cases.");
  if (const auto& score = verification.mutation) {
    text +=
        fmt::format(" Of {} (copies of the reference with one small change), the cases catch {}{}.",
                    count_of(score->mutants, "mutant"),
                    score->has_run_every_case ? "" : "at least ", score->caught);
  }
  return report::wrapped(
      text +
          (!package ? " Put a wrong program in submissions/WA"
           : package->format == problem::PackageFormat::kattis
               ? " Put a wrong program in submissions/wrong_answer"
               : " Try one with `nonet run`") +
          (verification.mutation ? ", or run `nonet harden` to find the inputs that are missing."
                                 : "."),
      0);
}

std::string verification_text(const Verification& verification) {
  const problem::ProblemBase& problem = verification.problem;
  const report::Style style = output_style();
  std::string text = verification.programs.empty() ? "" : failed_cases_table(verification);
  text += fmt::format("{}: {} checked by the validator", count_of(problem.selected_cases(), "case"),
                      count_of(verification.validated, "input"));
  text += problem.package ? ".\n"
          : problem.interactor
              ? fmt::format(", {} played by the reference.\n", verification.compared)
              : ", " + count_of(verification.compared, "stored answer") +
                    " compared with the reference.\n";
  Words constants;
  for (const authoring::ConstantAnswer& constant : verification.constants) {
    if (constants.size() == constants_shown) break;
    constants.push_back(in_quotes(trim(constant.output)) + " scores " +
                        points_text(constant.score));
  }
  if (!constants.empty())
    text += report::wrapped("The best constant answers: " + list_of(constants) + ".", 0);
  const KnownProgram* slowest = verification.slowest_accepted();
  if (slowest != nullptr && slowest->result.slowest > Duration()) {
    const Duration limit = problem.limits_for(slowest->result.language).time;
    const Duration time = std::max(slowest->result.slowest, Duration(1));
    text += fmt::format("The time limit, {}, is {:.1f} times the slowest accepted run ({}, {}).\n",
                        to_text(limit), seconds(limit) / seconds(time), to_text(time),
                        slowest->result.id);
  }
  for (const std::string& note : verification.notes) text += "note: " + note + "\n";
  for (const std::string& warning : verification.warnings) {
    text += style.doubtful("warning: ") + warning + "\n";
  }
  const Words& faults = verification.faults;
  for (const std::string& fault : std::span(faults).first(std::min(faults.size(), faults_shown))) {
    text += style.bad("fault: ") + fault + "\n";
  }
  if (faults.size() > faults_shown) {
    text += fmt::format("... and {} more; --json lists them all\n", faults.size() - faults_shown);
  }
  return text + conclusion(verification);
}

std::string verification_json(const Verification& verification) {
  const problem::ProblemBase& problem = verification.problem;
  Json json;
  json["format"] = 1;
  json["problem"] = problem.name;
  json["sound"] = verification.faults.empty();
  json["tested"] = verification.is_tested;
  if (const auto& score = verification.mutation)
    json["mutants"] = {{"total", score->mutants}, {"caught", score->caught}};
  json["faults"] = verification.faults;
  json["warnings"] = verification.warnings;
  json["notes"] = verification.notes;
  json["constant_answers"] = Json::array();
  for (const authoring::ConstantAnswer& constant : verification.constants) {
    json["constant_answers"].push_back(
        {{"output", constant.output}, {"score", json_number(constant.score)}});
  }
  json["time_limit"] = seconds(problem.limits.time);
  const KnownProgram* slowest = verification.slowest_accepted();
  json["slowest_accepted"] = slowest == nullptr ? Json() : Json(seconds(slowest->result.slowest));
  json["submissions"] = Json::array();
  for (const KnownProgram& program : verification.programs) {
    json["submissions"].emplace_back(as_json(program.result))["expected_verdict"] =
        program.has_one_verdict ? Json(to_text(program.verdict)) : Json();
  }
  return json_text(json);
}

Exit verify_problem(const VerifyArguments& arguments) {
  const problem::ProblemSpec spec = arguments.choice.load();
  std::vector<KnownProgram> programs = authoring::find_known_programs(spec);
  grading::JudgeSettings settings = arguments.options.settings();
  // A package's programs are used more than once, so cache their builds.
  std::optional<TemporaryFolder> builds;
  if (spec.package) settings.cache_folder = builds.emplace().path();
  grading::JudgeContext context(settings);
  context.warn_of_weak_isolation();
  Verification verification;
  {
    report::ProgressBar bar(spec.package ? spec.package->examples.size() : programs.size());
    verification = authoring::verify(context, spec, std::move(programs),
                                     std::bind_front(&report::ProgressBar::update, &bar));
  }
  print(arguments.options.json ? verification_json(verification) : verification_text(verification));
  for (const KnownProgram& program : verification.programs) {
    if (program.result.verdict == grading::Verdict::je) return Exit::our_fault;
  }
  return verification.faults.empty() ? Exit::done : Exit::failed;
}

}  // namespace

Subcommand add_verify(CLI::App& app) {
  Subcommand command(app, "verify",
                     "Check a problem's cases, and that they catch its wrong programs",
                     "nonet verify week3");
  auto& arguments = command.calls(verify_problem);
  command.run_options(arguments.options);
  command.cold_flag(arguments.options);
  command.problem_argument(arguments.choice);
  return command;
}

}  // namespace nonet::cli
