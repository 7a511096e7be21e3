#include "judge/grading/examples.hpp"

#include <cmath>

#include <spdlog/spdlog.h>

#include "judge/base/text/unicode.hpp"
#include "judge/grading/tools/assemble.hpp"
#include "judge/grading/tools/tool_scripts.hpp"
#include "judge/problem/model/package.hpp"
#include "judge/submission/unpack/read.hpp"

namespace nonet::grading {
namespace {

using problem::ExampleSolution;

// The time limit for example solutions while the real limit is being measured.
constexpr Duration measuring_limit = std::chrono::seconds(60);

bool is_meant_to_pass(const ExampleSolution& example) {
  return example.expectations.front().permitted == problem::package_verdict::accepted;
}

// Nothing, if no run that sets the time limit finished.
std::optional<Duration> slowest_run(const ExampleSolution& example, const CaseResults& cases) {
  std::optional<Duration> slowest;
  for (const problem::Expectation& expectation : example.expectations) {
    if (!expectation.sets_time_limit) continue;
    for (const size_t index : expectation.cases) {
      if (!cases[index] || cases[index]->verdict == Verdict::tle) continue;
      if (is_meant_to_pass(example) && !passes(cases[index]->verdict)) continue;
      slowest = std::max(slowest.value_or(Duration()), cases[index]->time);
    }
  }
  return slowest;
}

void set_time_limit(problem::Problem& problem, const std::vector<const ExampleSolution*>& examples,
                    const std::vector<GradedExample>& graded) {
  Duration slowest{};
  std::string name;
  bool has_solution = false;
  for (size_t index = 0; index < examples.size(); ++index) {
    const auto time = slowest_run(*examples[index], graded[index].cases);
    has_solution = has_solution || (time && graded[index].result.cases_passed > 0);
    if (!time || *time < slowest) continue;
    slowest = *time;
    name = examples[index]->name;
  }
  if (!has_solution) {
    throw InputError(printable_line(problem.name) + " gives no time limit, and has no accepted " +
                     "solution that works here to derive one from; add \"limits: {time_limit: " +
                     "SECONDS}\" to its problem.yaml, and run `nonet verify` on it");
  }
  const problem::TimeLimitRule& timing = problem.time_limit_rule.value();
  const double steps = std::ceil(seconds(slowest) * timing.factor / seconds(timing.step));
  problem.set_time_limit(timing.step * std::max<std::int64_t>(1, std::llround(steps)));
  spdlog::info("{} gives no time limit, so it is {}: {} takes {}", printable_line(problem.name),
               to_text(problem.limits.time), name, to_text(slowest));
}

void set_full_score(problem::Problem& problem, const std::vector<GradedExample>& graded) {
  problem.full_score = 0;
  for (const auto& [result, cases] : graded) {
    problem.full_score = std::max(*problem.full_score, result.score.value_or(0));
    for (size_t index = 0; index < result.groups.size(); ++index) {
      double& points = problem.groups[index].points;
      points = std::max(points, result.groups[index].score);
    }
  }
}

}  // namespace

std::string why_skipped(JudgeContext& context, const problem::Problem& problem,
                        const ExampleSolution& example) {
  std::string why = why_unbuildable(context, example.files, example.language);
  if (!why.empty() || problem.languages.empty()) return why;
  const language::Recipe recipe =
      assemble(problem, submission::of_files(example.name, example.files), context.languages);
  if (!recipe.held || recipe.held->code != Refusal::Code::wrong_language) return "";
  return "the problem does not allow " + recipe.language->name;
}

Words package_warnings(const JudgeContext& context, const problem::Problem& problem) {
  if (!problem.package) return {};
  Words warnings = problem.package->warnings;
  const auto pypy =
      std::ranges::find(context.languages, problem.preferred_language, &language::Language::id);
  const auto is_python = [&](const auto& example) {
    return language::compiles(*pypy, example.path);
  };
  if (pypy != context.languages.end() && language::missing_program(pypy->run, *pypy) &&
      std::ranges::any_of(problem.package->examples, is_python)) {
    warnings.emplace_back(
        "the time limit may assume PyPy, which is not installed, so Python programs may be too "
        "slow "
        "here; install the package pypy3");
  }
  return warnings;
}

std::vector<GradedExample> grade_examples(JudgeContext& context, const PreparedProblem& prepared,
                                          const std::vector<const ExampleSolution*>& examples,
                                          const ProgressListener& on_progress) {
  const auto uploads = mapped(examples, [](const ExampleSolution* example) {
    const auto open = [example] { return submission::of_files(example->name, example->files); };
    return submission::Upload{.id = example->name, .open = open};
  });
  std::vector<GradedExample> graded(examples.size());
  grade(context, prepared, uploads, on_progress,
        [&](size_t index, const Result& result, const CaseResults& cases) {
          graded[index] = {result, cases};
          graded[index].cases.resize(prepared.problem.cases.size());
        });
  return graded;
}

GradingOptions options_for_examples(const problem::Problem& problem) {
  GradingOptions options{.diagnose = false};
  for (const ExampleSolution& example : problem.package->examples) {
    options.entry_points[example.name] = example.entry_point;
  }
  return options;
}

void measure_example_solutions(JudgeContext& context, problem::Problem& problem) {
  const problem::Package& package = *problem.package;
  std::vector<const ExampleSolution*> examples;
  for (const ExampleSolution& example : package.examples) {
    const bool is_wanted =
        std::ranges::any_of(example.expectations, &problem::Expectation::sets_time_limit) ||
        (problem.is_unbounded && is_meant_to_pass(example));
    if (is_wanted && why_skipped(context, problem, example).empty()) examples.push_back(&example);
  }
  // The limit is the same whichever groups are being graded.
  problem::Problem whole = problem;
  for (problem::Group& group : whole.groups) group.selected = true;
  if (problem.time_limit_rule) whole.set_time_limit(measuring_limit);
  GradingOptions options = options_for_examples(whole);
  options.starts_cold = true;  // Their times may set the limit.
  const PreparedProblem prepared(context, whole, options);
  prepared.throw_if_broken();
  const std::vector<GradedExample> graded = grade_examples(context, prepared, examples);
  for (size_t index = 0; index < graded.size(); ++index) {
    const Result& result = graded[index].result;
    if (result.verdict != Verdict::je || !is_meant_to_pass(*examples[index])) continue;
    throw JudgeError("the limits of " + printable_line(problem.name) +
                     " come from its solutions, and " + result.id +
                     " could not be judged: " + result.message);
  }
  if (problem.time_limit_rule) set_time_limit(problem, examples, graded);
  if (problem.is_unbounded) set_full_score(problem, graded);
}

}  // namespace nonet::grading
